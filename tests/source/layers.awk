# Reads every header, named from include/foregone, and prints each breach of the layers:
#   base < engine < table, layout < check < play < families < hana, io < the headers that gather them
# Any folder that is not named here is a family.

BEGIN {
    count = split("base 1 engine 2 table 3 layout 3 check 4 play 5 hana 7 io 7", words)
    for (i = 1; i < count; i += 2) named_rank[words[i]] = words[i + 1] + 0
    family_rank = 6
}

function folder(file) { return file ~ /\// ? substr(file, 1, index(file, "/") - 1) : "" }
function rank(file) { return folder(file) == "" ? 8 : folder(file) in named_rank ? named_rank[folder(file)] : family_rank }
function breach(text) { print text; ++broken }

function is_rules(file) { return file ~ /rules\.hpp$/ }
function is_proof(file) { return file ~ /proof[^\/]*\.hpp$|\/claims\.hpp$/ }

# In play/ and a family, a header is a solver unless it is rules, a proof, or a helper that rules include.
# One that has a job is a solver even then.
function is_solver(file) {
    if (file ~ /solver[^\/]*\.hpp$/ || file == "engine/period.hpp") return 1
    if (rank(file) != named_rank["play"] && rank(file) != family_rank) return 0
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

FNR == 1 { headers[FILENAME] = 1; in_c_text = 0 }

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
        if (folder(FILENAME) == "layout" && folder($0) != "layout" && $0 !~ /^table\/(planned_)?layout\.hpp$/)
            breach(FILENAME " includes " $0 ", but a layout includes only its protocol and other layouts")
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
        else if (folder(from) == "layout" && is_rules(to)) breach(path ", but a layout knows no rules")
        else if ((is_proof(from) || folder(from) == "check") && is_solver(to)) breach(path ", a solver")
    }
    print checked + 0 " includes checked, " broken + 0 " breaches"
    exit checked == 0 || broken != 0
}
