# Price files that open, and what they give. With one failure allowed, row n of the table is the worst of
# probing downwards from level n, so the rows show each label and the effect of the prices.

for file in "$here"/prices/labelled_*.csv; do
    json 'map([.n, .first_level, .cost]) == [[1, "2µ", 0.75], [2, "mid", 1251], [3, "+9", 1258]]' \
        threshold --prices "$file" --max-fails 1 --table
done
for file in "$here"/prices/list_*.csv; do
    json 'map(.cost) == [2.5, 42.5, 48.5]' threshold --prices "$file" --max-fails 1 --table
    json '.n == 3 and .cost == 8.5' guess --prices "$file"
done

# adds_up_to SUM TEXT: the prices of a file on standard input.
adds_up_to() { json ".cost == $1" threshold --prices - --max-fails 1 <<<"$2"; }
adds_up_to 6 $'1\n2\n3'
adds_up_to 0.3 $'0.1\n0.2'
adds_up_to 1234.5 $'price\n"1,234"\n0.5'
adds_up_to 1.734 $'price\n"1,234"\n"0,5"'
adds_up_to 1.234 $'level;price\na;1,234'
adds_up_to 1.234 $'level,price\na,1.234'

refused() {
    printf '%s\n' "$2" >refused.csv
    status 2 threshold --prices refused.csv
    grep -qw "$1" status.err || fail "the refusal does not name line $1: $(<status.err)"
}
refused 2 $'level,price\na,"1,234"'
refused 3 $'level,price\na,1\nb,-7'
refused 3 $'level,price\na,1\nb,'
refused 2 $'price\n99999999999999999999'
refused 4 $'level,price\na,1\nb,2\nTotal,3'
