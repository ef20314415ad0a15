# shellcheck shell=bash
# Sourced by `compile`: compiles the manual's Objective-C against the header that Swift generated for SwitchyardObjC.

# shellcheck disable=SC2154  # target.sh sets out, target, toolchain and frameworks
check_objective_c() {
    local folder=$out/objective-c
    mkdir -p "$folder/Foundation"
    # The generated header includes these two by the names that they have in Apple's SDK.
    echo '@import Foundation;' >"$folder/Foundation/Foundation.h"
    echo '@import Darwin;' >"$folder/string.h"
    echo "module SwitchyardObjC { header \"$out/SwitchyardObjC-Swift.h\" export * }" >"$folder/module.modulemap"

    # The line markers make an error point into the manual.
    awk '/^```/ { inside = 0 } inside { print } /^```objc$/ { inside = 1; print "#line " NR + 1 " \"" FILENAME "\"" }' \
        docs/web-and-objc.md >"$folder/manual.m"
    [[ -s $folder/manual.m ]] || { echo "error: docs/web-and-objc.md has no Objective-C example" >&2 && return 1; }
    "$toolchain/../../bin/clang" -fsyntax-only -target "${target[1]}" -fobjc-arc -fmodules -nostdlibinc -Wall -Werror \
        -fmodules-cache-path="$folder/cache" -I "$folder" -I "$frameworks" \
        -include tools/platforms/ios/manual-app.h "$folder/manual.m"
}
