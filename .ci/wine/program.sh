# What the program's file holds and needs.

describe() {
    x86_64-w64-mingw32-objdump --private-headers oddsmith.exe
}

needs_no_runtime() {
    local library
    for library in $(describe | sed -n 's/^\tDLL Name: //p' | tr '[:upper:]' '[:lower:]'); do
        case $library in
            vcruntime* | msvcp* | lib*) return 1 ;;
            api-ms-win-*) ;;
            *) [ -e "$WINEPREFIX/drive_c/windows/system32/$library" ] || return 1 ;;
        esac
    done
}

resources() {
    x86_64-w64-mingw32-windres --input-format=coff --output-format=rc oddsmith.exe
}

version=$(oddsmith --version | tr -d '\r' | cut -d ' ' -f 2)
check 'the program needs only libraries of Windows' needs_no_runtime
check 'it has an icon' has 'RT_GROUP_ICON' resources
check 'it has a version' has "\"ProductVersion\", \"$version\"" resources
check 'it asks for no console of its own' grep -qaF '>detached</consoleAllocationPolicy>' oddsmith.exe
check 'the manual and the licences are there' test -s 手册.html -a -s manual/tour.html -a -s licences/THIRD-PARTY.txt
