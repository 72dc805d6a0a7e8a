#!/usr/bin/env bash
# Copies a release's examples and the snippets of its embedding guide into this folder. Nothing else may change them.
# Usage: renew.sh COMMIT
set -euo pipefail
release=${1:?name the commit or tag of the release}
cd "$(dirname "$0")/../.."
here=tests/last_release
git rev-parse --verify "$release^{commit}" >/dev/null

rm -rf $here/examples
mkdir $here/examples
git archive "$release:demos/examples" | tar -x -C $here/examples --exclude=CMakeLists.txt --touch
git show "$release:tests/consumer/guide_context.hpp" >$here/guide_context.hpp
git show "$release:docs/embedding.md" | sed -n '/^```cpp$/,/^```$/p' >$here/guide.md
