# shellcheck shell=sh
# Sourced by the Windows tests: sets up Wine with a Korean locale, a Windows JDK, Python and MinGW in $WINE_HOME, once.
# It needs wine, tmux, localedef and micromamba, and about 2 GB of disk.

export LOCPATH="$WINE_HOME/locale" WINEPREFIX="$WINE_HOME/prefix" HOME="$WINE_HOME"
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
export WINEPATH="Z:$WINE_HOME/windows/Library/lib/jvm/bin;Z:$WINE_HOME/windows;Z:$WINE_HOME/mingw/Library/mingw-w64/bin"
unset JAVA_HOME
mkdir -p "$LOCPATH"
[ -d "$WINE_HOME/windows" ] ||
  micromamba create -q -y -p "$WINE_HOME/windows" --platform win-64 -c conda-forge openjdk=17 python=3.12 >&2
[ -d "$WINE_HOME/mingw" ] || micromamba create -q -y -p "$WINE_HOME/mingw" --platform win-64 -c conda-forge m2w64-gcc >&2
[ -d "$LOCPATH/ko_KR.UTF-8" ] || localedef -i ko_KR -f UTF-8 "$LOCPATH/ko_KR.UTF-8"
export LC_ALL=ko_KR.UTF-8 # which gives code page 949
[ -d "$WINEPREFIX" ] || timeout 300 wine wineboot -i >/dev/null 2>&1 </dev/null

# Runs one line in cmd, and prints its output and exit code. Wine's background processes hold pipes open, hence the file.
# It is the last line of a batch file, since Wine's "call" turns every exit code into 1.
run() {
  printf '@%s\r\n' "$1" | iconv -f UTF-8 -t CP949 >test.cmd
  timeout 240 wine cmd /c test.cmd >printed 2>&1 </dev/null
  code=$?
  grep -av '^wine: ' printed | tr -d '\r'
  echo "exit $code"
}

# A real console, which tmux shows as Wine draws it.
console() {
  tmux -u -S "$PWD/tmux" "$@"
}

# Waits for the console to show a pattern.
await() {
  for _ in $(seq 300); do
    console capture-pane -p -S -200 | grep -q "$1" && return
    sleep 0.2
  done
  console capture-pane -p -S -200
  echo "never saw $1"
}
