// swift-tools-version: 6.0

// The smallest programs that use each library. tools/footprint weighs them and times their first use.

import PackageDescription

let libraries: KeyValuePairs<String, String> = [
    "Matcher": "SwitchyardMatcher", "Links": "SwitchyardLinks", "Router": "SwitchyardRouter", "Navigator": "Switchyard",
]

let package: Package = Package(
    name: "Footprint",
    platforms: [.macOS(.v13)],
    dependencies: [.package(name: "Switchyard", path: "../..")],
    targets: libraries.map { program, library in
        .executableTarget(name: program, dependencies: [.product(name: library, package: "Switchyard")])
    }
)
