#!/usr/bin/env bash
# Runs a test program that is built with a sanitizer, and fails if it or any process that it starts reports a fault.
# The reports go to files, since a test hides what the player prints, and may expect it to fail or may kill it.
# Usage: run.sh PROGRAM [ARGUMENTS]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
reports=$(mktemp -d)
trap 'rm -rf "$reports"' EXIT

log="log_path='$reports/report'"
# Clang 14 guesses the bounds of a loaded library's thread-local storage, and a wrong guess crashes the check for leaks.
export ASAN_OPTIONS="$log intercept_tls_get_addr=0"
export UBSAN_OPTIONS="$log print_stacktrace=1"
export LSAN_OPTIONS="$log print_suppressions=0 suppressions='$here/leaks.txt'"
export TSAN_OPTIONS="$log suppressions='$here/races.txt'"
# Mesa's own threads synchronise in ways that ThreadSanitizer cannot see.
export LP_NUM_THREADS=0

status=0
"$@" || status=$?
for report in "$reports"/*; do
    [[ -f $report ]] || continue
    cat "$report"
    status=1
done
exit $status
