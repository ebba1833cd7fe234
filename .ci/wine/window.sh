# The window: the clipboard, a save, a crash and its recovery.

session='窗口 会话.ron'
echo '(version: 2, sheets: [(name: "单位", rows: [["剑士", 3]])])' >"$session"

# soon COMMAND…: whether it succeeds within a minute.
soon() {
    for _ in {1..120}; do
        "$@" && return
        sleep 0.5
    done
    return 1
}

# A search also fails when it meets the console just as that closes.
find_window() {
    window=$(xdotool search --onlyvisible --name 'ron.*Oddsmith' 2>/dev/null)
}

# `start` gives a console to a console program, as a double click does before Windows 11 24H2.
open_window() {
    wine start oddsmith.exe --lang zh-CN "$windows_folder\\$session" >/dev/null 2>&1
    soon find_window
    # With no window manager, nothing else gives the window the keyboard.
    xdotool windowfocus "$window" sleep 2
}

press() {
    for key in "$@"; do
        xdotool key "$key" sleep 0.7
    done
}

is_gone() {
    ! has "$1" wine tasklist
}

is_the_only_window() {
    [ "$(xdotool search --onlyvisible --name .)" = "$window" ]
}

recovery_copies() {
    cat "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/oddsmith/data/recovery/* 2>/dev/null
}

open_window
check 'the window has no console beside it' soon is_the_only_window

xdotool mousemove --window "$window" 600 750 sleep 0.5 mousedown 1 sleep 0.3 mouseup 1 sleep 0.5
press ctrl+Home shift+Right ctrl+c
check 'cells are copied to the clipboard' soon has $'剑士\t3' timeout 5 xclip -out -selection clipboard

printf '弓手\t1.5\r\n' | xclip -selection clipboard >/dev/null 2>&1
sleep 2
press ctrl+Home Down ctrl+v ctrl+s
check 'cells are pasted, and saved over the file' soon grep -qF '["弓手", 1.5]' "$session"

press ctrl+Home Right 8 8 Return
check 'unsaved work gets a recovery copy' soon has '["剑士", 88]' recovery_copies
wine taskkill /f /im oddsmith.exe >/dev/null
check 'a kill ends the window' soon is_gone oddsmith.exe
check 'the file is as it was saved' grep -qF '["剑士", 3]' "$session"

# The first button restores.
open_window
press Return ctrl+s
check 'the next start restores the work' soon grep -qF '["剑士", 88]' "$session"
press ctrl+q
check 'the window quits' soon is_gone oddsmith.exe
check 'no recovery copy is left' test -z "$(recovery_copies)"
check 'no temporary file is left' no_temporary_file
