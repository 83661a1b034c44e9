# Lists each change of one operator in the files given: FILE LINE COLUMN OLD NEW.
# The code is formatted, so a binary operator has a space on each side and a template's bracket does not.
BEGIN {
    pairs = split("== != != == < <= < > <= < > >= > < >= > && || || && + - - + += -= -= += * / / * % / " \
                  "<< >> >> << & | | & ^ | |= &= &= |= smaller( larger( larger( smaller( true false false true", flip)
}

function blank_out(pattern) {
    while (match(code, pattern)) {
        code = substr(code, 1, RSTART - 1) sprintf("%" RLENGTH "s", "") substr(code, RSTART + RLENGTH)
    }
}

function stands_alone(old, before, after) {
    if (old ~ /\($/) {
        return before !~ /[A-Za-z0-9_]/
    }
    return old ~ /^[a-z]/ ? (before after) !~ /[A-Za-z0-9_]/ : before == " " && after == " "
}

{
    code = " " $0 " "
    blank_out("'([^'\\\\]|\\\\.)'")
    blank_out("\"([^\"\\\\]|\\\\.)*\"")
    blank_out("/\\*[^*]*\\*/")
    sub(/\/\/.*/, "", code)
}

code ~ /static_assert|^ *concept / { in_assertion = 1 }
in_assertion { in_assertion = code !~ /; *$/; next }
code ~ /^ *(#|requires|template)/ { next }

{
    for (column = 1; column < length(code); ++column) {
        for (i = 1; i < pairs; i += 2) {
            old = flip[i]
            if (substr(code, column + 1, length(old)) == old &&
                stands_alone(old, substr(code, column, 1), substr(code, column + 1 + length(old), 1))) {
                print FILENAME, FNR, column, old, flip[i + 1]
            }
        }
    }
}
