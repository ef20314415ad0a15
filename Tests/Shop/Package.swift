// swift-tools-version: 6.0

// An example app, which uses Switchyard as any app does. tools/shop runs it, and tools/test runs its tests.

import PackageDescription

let switchyard: Target.Dependency = .product(name: "Switchyard", package: "Switchyard")
let plugin: Target.PluginUsage = .plugin(name: "SwitchyardPlugin", package: "Switchyard")
let features: [Target.Dependency] = ["ShopCatalog", "ShopCart", "ShopAccount"]

let package: Package = Package(
    name: "Shop",
    platforms: [.macOS(.v13)],
    products: [.executable(name: "switchyard-shop", targets: ["ShopApp"])],
    dependencies: [.package(name: "Switchyard", path: "../..")],
    targets: [
        .target(name: "ShopInterface", dependencies: [switchyard]),
        .target(name: "ShopCatalog", dependencies: ["ShopInterface"]),
        .target(name: "ShopCart", dependencies: ["ShopInterface"]),
        .target(name: "ShopAccount", dependencies: ["ShopInterface"]),
        .executableTarget(name: "ShopApp", dependencies: features, plugins: [plugin]),

        // Modules in every form that the plugin lists, and the manual's examples of them.
        .target(name: "PluginSamples", dependencies: features, plugins: [plugin]),
        .testTarget(name: "ShopTests", dependencies: ["ShopApp", "PluginSamples"], path: "Tests"),
    ]
)
