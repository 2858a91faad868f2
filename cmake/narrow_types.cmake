# Embind types a string by all that it accepts, bytes included, and an optional field as required.
# Our records hold only strings, and leave out the fields that are empty.
file(READ ${TYPES} types)
string(REGEX REPLACE "type EmbindString = [^\n]*\n" "" types "${types}")
string(REPLACE "EmbindString" "string" types "${types}")
string(REGEX REPLACE "\n  ([A-Za-z0-9]+): ([^\n]* \\| undefined,?)" "\n  \\1?: \\2" types "${types}")
file(WRITE ${TYPES} "${types}")
