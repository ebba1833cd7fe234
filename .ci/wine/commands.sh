# The command line, on files whose names have spaces and Chinese characters.

# Wine makes a Windows console of a terminal.
in_a_console() {
    script --quiet --return --command "wine oddsmith.exe --lang zh-CN $*" /dev/null </dev/null
}

exits_with() {
    local code=0
    oddsmith "${@:2}" >/dev/null 2>&1 || code=$?
    [ $code = "$1" ]
}

no_temporary_file() {
    [ -z "$(find . "$WINEPREFIX"/drive_c/users/*/Temp -type f \( -name '.*' -o -path '*/Temp/*' \))" ]
}

check 'Chinese comes through a pipe' has '精确' oddsmith calc 'saves\rules\强化.rules'
check 'Chinese comes in a console' has '剑士' in_a_console eval "'=UNICHAR(21073)&\"士\"'"
check 'a goal out of reach exits with 1' exits_with 1 solve duel --for attack --goal 'win>=180%'
check 'bad input exits with 2' exits_with 2 run '没有.ron'
deep=$(printf '(%.0s' {1..250})1$(printf ')%.0s' {1..250})
check 'the deepest formula fits the stack' exits_with 0 eval "=$deep"

session="$windows_folder\\我的 会话.ron"
table() {
    printf '名称,攻击\r\n剑士,%s\r\n' "$1" | iconv --to-code GBK
}
table 3 >'单位 表.csv'
check 'a table is imported' exits_with 0 import '单位 表.csv' --into "$session"
check 'a session is saved over its file' exits_with 0 set "$session" B2 7
check 'the save holds the change' grep -qF '["剑士", 7]' '我的 会话.ron'
check 'a table is written back' exits_with 0 export "$session" --write-back
check 'only its value has changed' cmp '单位 表.csv' <(table 7)

check 'a workbook is exported' exits_with 0 export "$session" --to '数值 总表.xlsx'
check 'it opens whole' exits_with 0 import '数值 总表.xlsx' --into '工作簿.ron' --whole
check 'its cell is changed' exits_with 0 set '工作簿.ron' B2 9
touch '~$数值 总表.xlsx'
check 'it is left alone while Excel has it open' exits_with 2 export '工作簿.ron' --write-back --in-place
rm '~$数值 总表.xlsx'
check 'it is written back in place' exits_with 0 export '工作簿.ron' --write-back --in-place
check 'it holds the change' has '["剑士",9]' oddsmith table '数值 总表.xlsx' --json
check 'no temporary file is left' no_temporary_file
