# Reads every header, named from include/foregone, and prints each breach of the layers:
#   base < math < engine < domain < layout < store < table < check < games/play < families < hana, io < public headers
# Any other folder of games/ is a family. Layouts and stores know nothing of domains.

BEGIN {
    count = split("base 1 math 2 engine 3 domain 4 layout 5 store 6 table 7 check 8 games/play 9 hana 11 io 11", words)
    for (i = 1; i < count; i += 2) named_rank[words[i]] = words[i + 1] + 0
    family_rank = 10
    most_headers = 20
}

function folder(file) { return match(file, /^games\/[^\/]+\/|^[^\/]+\//) ? substr(file, 1, RLENGTH - 1) : "" }
function rank(file) { return folder(file) == "" ? 12 : folder(file) in named_rank ? named_rank[folder(file)] : family_rank }
function breach(text) { print text; ++broken }

function is_rules(file) { return file ~ /rules\.hpp$/ }
function is_proof(file) { return file ~ /proof[^\/]*\.hpp$|\/claims\.hpp$/ }

# In play/ and a family, a header is a solver unless it is rules, a proof, or a helper that rules include.
# One that has a job is a solver even then.
function is_solver(file) {
    if (file ~ /solver[^\/]*\.hpp$/ || file == "engine/period.hpp") return 1
    if (rank(file) != named_rank["games/play"] && rank(file) != family_rank) return 0
    return file in has_job || !(is_rules(file) || is_proof(file) || file in serves_rules)
}

function may_use_outside(file, name) {
    if (name ~ /^std(int|def)\.h$/) return 1
    if (name ~ /^foregone: /) return folder(file) == "base" # the message for an old standard
    if (name == "iterator" && file == "base/standard_names.hpp") return 1
    if (name ~ /^boost\/hana\//) return folder(file) == "hana"
    return name !~ /[.\/]/ && (folder(file) == "hana" || folder(file) == "io")
}

function follow(root, file,    i, next_file) {
    for (i = 1; i <= include_count[file]; ++i) {
        next_file = included[file, i]
        if (!((root, next_file) in reaches)) {
            reaches[root, next_file] = 1
            follow(root, next_file)
        }
    }
}

FNR == 1 {
    headers[FILENAME] = 1
    in_c_text = 0
    home = FILENAME
    sub(/[^\/]*$/, "", home)
    if (++headers_in[home] == most_headers + 1) breach(home " holds over " most_headers " headers")
    if (rank(FILENAME) == family_rank && folder(FILENAME) !~ /^games\//) breach(FILENAME " is in no layer")
}

# Raw strings in io/ are C.
folder(FILENAME) == "io" {
    if (in_c_text && !sub(/^.*\)"/, "")) next
    gsub(/R"\(.*\)"/, "")
    in_c_text = sub(/R"\(.*/, "")
}

/void advance\(/ { has_job[FILENAME] = 1 }

folder(FILENAME) != "base" && /__builtin_|__is_|\[\[gnu::|no_unique_address|# *pragma GCC|_Pragma|__attribute__|__clang__/ {
    breach(FILENAME ":" FNR " has a built-in, which belongs in base/")
}

sub(/^ *# *include *[<"]/, "") {
    sub(/[>"].*/, "")
    ++checked
    if (sub(/^foregone\//, "")) {
        included[FILENAME, ++include_count[FILENAME]] = $0
    } else if (!may_use_outside(FILENAME, $0)) {
        breach(FILENAME " includes " $0 ", an outside library that its layer may not use")
    }
}

END {
    for (file in headers) follow(file, file)
    for (pair in reaches) {
        split(pair, ends, SUBSEP)
        if (is_rules(ends[1])) serves_rules[ends[2]] = 1
    }
    for (pair in reaches) {
        split(pair, ends, SUBSEP)
        from = ends[1]; to = ends[2]; path = from " reaches " to
        if (!(to in headers)) breach(path ", which does not exist")
        else if (rank(to) > rank(from)) breach(path ", in a higher layer")
        else if (rank(to) == rank(from) && rank(to) >= family_rank && folder(to) != folder(from))
            breach(path ", in a folder beside its own")
        else if (folder(from) ~ /^(layout|store)$/ && folder(to) == "domain") breach(path ", but knows no domains")
        else if ((is_proof(from) || folder(from) == "check") && is_solver(to)) breach(path ", a solver")
    }
    print checked + 0 " includes checked, " broken + 0 " breaches"
    exit checked == 0 || broken != 0
}
