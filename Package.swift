// swift-tools-version: 6.0

import PackageDescription

let applePlatforms: [Platform] = [.iOS, .macOS, .macCatalyst, .tvOS, .visionOS]

// Xcode flattens dependencies and keeps only each edge's own condition. So every edge towards PCRE2 has one, or an iOS
// app would be linked with a Mac's copy of the library.
let onLinux: TargetDependencyCondition? = .when(platforms: [.linux])
let pcre2: Target.Dependency = .target(name: "SwitchyardPCRE2", condition: onLinux)
#if os(Linux)
    let pcre2Package: String? = "libpcre2-8"
#else
    let pcre2Package: String? = nil
#endif

// Stand-ins for Apple's frameworks let Linux build and test the hosts. They exist only when this variable asks.
#if os(Linux)
    let usesStandIns: Bool = Context.environment["SWITCHYARD_STAND_INS"] == "1"
#else
    let usesStandIns: Bool = false
#endif
let frameworks: [Target.Dependency] = usesStandIns ? ["UIKit", "SwiftUI"] : []
let hostSettings: [SwiftSetting] = usesStandIns ? [.define("SWITCHYARD_STAND_INS")] : []

let matcher: [Target] = [
    // The interface that a regex engine implements, and the two engines.
    .target(name: "SwitchyardRegex"),
    .systemLibrary(name: "CSwitchyardPCRE2", pkgConfig: pcre2Package, providers: [.apt(["libpcre2-dev"])]),
    .target(
        name: "SwitchyardPCRE2",
        dependencies: ["SwitchyardRegex", .target(name: "CSwitchyardPCRE2", condition: onLinux)]),
    .target(name: "SwitchyardBacktracker", dependencies: ["SwitchyardRegex"]),

    .target(name: "CSwitchyardVector"),
    .target(
        name: "SwitchyardMatcher",
        dependencies: [
            "SwitchyardRegex", "CSwitchyardVector", pcre2,
            .target(name: "SwitchyardBacktracker", condition: .when(platforms: applePlatforms)),
        ]),
]

let router: [Target] = [
    .target(name: "SwitchyardLinks", dependencies: ["SwitchyardMatcher"]),
    .target(name: "SwitchyardRouter", dependencies: ["SwitchyardLinks"]),
    .target(name: "Switchyard", dependencies: ["SwitchyardRouter"], swiftSettings: hostSettings),
]

let hosts: [Target] = [
    // What the UIKit and SwiftUI hosts share.
    .target(name: "SwitchyardHosting", dependencies: ["Switchyard"] + frameworks, swiftSettings: hostSettings),
    .target(name: "SwitchyardSwiftUI", dependencies: ["SwitchyardHosting"], swiftSettings: hostSettings),
    .target(name: "SwitchyardUIKit", dependencies: ["SwitchyardHosting"], swiftSettings: hostSettings),
    .target(
        name: "SwitchyardWebKit", dependencies: ["Switchyard"] + (usesStandIns ? ["WebKit"] : []),
        swiftSettings: hostSettings),
    .target(name: "SwitchyardObjC", dependencies: ["Switchyard"] + frameworks, swiftSettings: hostSettings),
]

let plugin: [Target] = [
    .executableTarget(
        name: "SwitchyardPluginTool", dependencies: ["SwitchyardMatcher"], path: "Sources/SwitchyardPlugin/Tool"),
    .plugin(
        name: "SwitchyardPlugin", capability: .buildTool(), dependencies: ["SwitchyardPluginTool"],
        path: "Sources/SwitchyardPlugin/Plugin"),
]

let command: [Target] = [
    .target(name: "SwitchyardTooling", dependencies: ["SwitchyardMatcher"]),
    // It links Foundation's XML parser, which the analysis, and so an app's tests, can do without.
    .target(name: "SwitchyardTraffic", dependencies: ["SwitchyardTooling"]),
    .target(name: "SwitchyardAnalysis", dependencies: ["SwitchyardRouter", "SwitchyardRegex", "SwitchyardTooling"]),
    .executableTarget(name: "SwitchyardCommand", dependencies: ["SwitchyardAnalysis", "SwitchyardTraffic"]),
]

let benchmarks: [Target] = [
    .systemLibrary(name: "CSwitchyardBenchmarkShims", path: "Benchmarks/CBenchmarkShims"),
    // It works out the right answers, so it must not see the matcher.
    .target(name: "SwitchyardBenchmarkCorpus", path: "Benchmarks/BenchmarkCorpus"),
    // The timed code is a module of its own, so that changes elsewhere leave its machine code alone.
    .target(
        name: "SwitchyardBenchmarkLoop",
        dependencies: ["SwitchyardBenchmarkCorpus", "SwitchyardMatcher", "SwitchyardTooling", pcre2],
        path: "Benchmarks/BenchmarkLoop"),
    .target(
        name: "SwitchyardBenchmarkKit",
        dependencies: ["SwitchyardBenchmarkLoop", "CSwitchyardBenchmarkShims", "SwitchyardRegex", "SwitchyardTraffic"],
        path: "Benchmarks/BenchmarkKit"),
    // It replaces `malloc` to count allocations, so no test may link it.
    .executableTarget(
        name: "SwitchyardBench", dependencies: ["SwitchyardBenchmarkKit", "Switchyard"],
        path: "Benchmarks/SwitchyardBench"),
]

/// The tests in `Tests/<folder>`. Target names must be unique among all of an app's packages, hence the prefix.
func suite(
    _ folder: String, _ dependencies: [Target.Dependency], exclude: [String] = [], settings: [SwiftSetting] = []
) -> Target {
    .testTarget(
        name: "Switchyard\(folder)", dependencies: dependencies, path: "Tests/\(folder)", exclude: exclude,
        swiftSettings: settings)
}

let support: Target.Dependency = "SwitchyardTestSupport"
let tests: [Target] = [
    .target(
        name: "SwitchyardTestSupport", dependencies: ["SwitchyardMatcher", "SwitchyardBenchmarkCorpus"],
        path: "Tests/TestSupport"),
    .target(name: "SwitchyardFuzzChecks", dependencies: ["SwitchyardTraffic", support], path: "Tests/Fuzzing/Checks"),
    suite("MatcherTests", ["SwitchyardMatcher", "SwitchyardBacktracker", support, pcre2], exclude: ["Cases"]),
    suite("RouterTests", ["Switchyard", support]),
    suite("NavigatorTests", ["Switchyard", support], exclude: ["Fixtures"]),
    suite(
        "HostTests",
        ["SwitchyardUIKit", "SwitchyardSwiftUI", "SwitchyardWebKit", "SwitchyardObjC", support]
            + (usesStandIns ? ["_Testing_UIKit"] : []),
        settings: hostSettings),
    suite("PluginTests", ["SwitchyardPluginTool", support]),
    suite("AnalysisTests", ["SwitchyardAnalysis", "Switchyard", support]),
    suite("CommandTests", ["SwitchyardCommand", "SwitchyardFuzzChecks", support], exclude: ["Fixtures"]),
    suite("BenchmarkTests", ["SwitchyardBenchmarkKit", support], exclude: ["Fixtures"]),
]

let package: Package = Package(
    name: "Switchyard",
    platforms: [.iOS(.v16), .macOS(.v13), .tvOS(.v16), .visionOS(.v1)],
    products: [
        .library(name: "SwitchyardMatcher", targets: ["SwitchyardMatcher"]),
        .library(name: "SwitchyardLinks", targets: ["SwitchyardLinks"]),
        .library(name: "SwitchyardRouter", targets: ["SwitchyardRouter"]),
        .library(name: "Switchyard", targets: ["Switchyard"]),
        // An app that depends on this product alone may import both hosts.
        .library(name: "SwitchyardUIKit", targets: ["SwitchyardUIKit", "SwitchyardSwiftUI"]),
        .library(name: "SwitchyardSwiftUI", targets: ["SwitchyardSwiftUI"]),
        .library(name: "SwitchyardWebKit", targets: ["SwitchyardWebKit"]),
        .library(name: "SwitchyardObjC", targets: ["SwitchyardObjC"]),
        .library(name: "SwitchyardAnalysis", targets: ["SwitchyardAnalysis"]),
        .plugin(name: "SwitchyardPlugin", targets: ["SwitchyardPlugin"]),
        .executable(name: "switchyard", targets: ["SwitchyardCommand"]),
        .executable(name: "switchyard-bench", targets: ["SwitchyardBench"]),
    ],
    targets: [matcher, router, hosts, plugin, command, benchmarks, tests].flatMap { $0 }
)

if usesStandIns {
    // The stand-in for SwiftUI needs Observation, whose library for Linux lacked a symbol before Swift 6.3.
    #if compiler(<6.3)
        package.targets.first { $0.name == "Switchyard" }?.linkerSettings = [
            .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"])
        ]
    #endif
    package.targets += [
        .target(name: "ObjectiveC", path: "Tests/StandIns/ObjectiveC"),
        .target(name: "UIKit", dependencies: ["ObjectiveC"], path: "Tests/StandIns/UIKit"),
        .target(name: "SwiftUI", dependencies: ["UIKit"], path: "Tests/StandIns/SwiftUI"),
        .target(name: "WebKit", dependencies: ["UIKit"], path: "Tests/StandIns/WebKit"),
        .target(name: "_Testing_UIKit", path: "Tests/StandIns/_Testing_UIKit"),
    ]
}

// This links only with libFuzzer, so it exists only for tools/fuzz.
if Context.environment["SWITCHYARD_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(name: "switchyard-fuzz", dependencies: ["SwitchyardFuzzChecks"], path: "Tests/Fuzzing/Driver")
    )
}
