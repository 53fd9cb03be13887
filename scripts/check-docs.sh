#!/usr/bin/env bash
# Fails if C++ in the docs is not from examples/, or if a page links to a file that is not there.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
examples=$(cat examples/*.cpp)
for page in README.md docs/*.md; do
  while IFS= read -r -d '~' code; do
    [[ $examples == *"$code"* ]] || { echo "$page: this is not in examples/: $code" && status=1; }
  done < <(awk '/^```$/ && inside { printf "~"; inside = 0 } inside { printf "%s%s", gap, $0; gap = "\n" }
                /^```cpp$/ { inside = 1; gap = "" }' "$page")
  while read -r link; do
    [[ -e $(dirname "$page")/$link ]] || { echo "$page: no such file: $link" && status=1; }
  done < <(grep -oP '\]\(\K[^):#]+(?=[)#])' "$page")
done
exit $status
