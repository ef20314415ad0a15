# shellcheck shell=bash
# Sourced by the scripts that build the example shop, which is a package of its own.

# Written before `swift`, as in `env "$for_shop" swift build --package-path Tests/Shop --scratch-path .build`. The shop
# shares a build folder with Switchyard itself, so that the libraries are compiled once. SwiftPM would then take the plan
# that it made for one package for the other too, unless their environments differ.
# shellcheck disable=SC2034
for_shop=SWITCHYARD_BUILDING=shop
