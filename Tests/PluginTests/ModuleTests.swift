import Foundation
import Testing

@testable import SwitchyardPluginTool

@Suite struct ModuleTests {
    static let listable = [
        "struct M: Sendable, Switchyard.RouteModule {}",
        "struct M {}\nextension M: @preconcurrency RouteModule {}",
        "protocol P: RouteModule {}\nprotocol Q: P {}\nstruct M: Q {}",
        "protocol P where Self: Sendable, Self: RouteModule {}\nstruct M: P {}",
        "typealias P = Sendable & RouteModule\nstruct M: P {}",
        "struct M {}\ntypealias N = M\nextension N: RouteModule {}",
        "struct M: RouteModule {}\nprotocol P: RouteModule {}\nextension M: P {}",
        "@MainActor @objc(X) public final class M: NSObject, RouteModule {}",
        "struct M: RouteModule { var a: Int?\nprivate let b = 1\nvar c: Int { 1 }\nstatic var d: Int\n@Injected var e: E }",
        "struct M: RouteModule { let a: Int\ninit(a: Map<A, B> = Map<A, B>(), b: () -> Void = {}, c: Int...) {} }",
        "struct M: RouteModule { let a: Int }\nextension M { init() { a = 1 } }",
        "enum M: RouteModule { case open\ninit() { self = .open } }",
        "class Base { init() {} }\nclass M: Base, RouteModule {}",
        "\n// switchyard:ignore\nclass Base: RouteModule {}\nclass M: Base {}",
    ]

    @Test(arguments: listable)
    func aModuleIsListedOnceHoweverItIsWritten(code: String) {
        #expect(scan(code).listed == ["M"] && scan(code).messages == [])
    }

    static let unrelated = [
        "protocol RouteModule {}\nstruct M: RouteModule {}",
        "enum A { protocol RouteModule {}\nstruct M: RouteModule {} }",
        "struct M: Other.RouteModule {}",
        "struct M<T: RouteModule> where T: RouteModule { let a: any RouteModule }",
        "extension RouteModule where Self: M {}",
        "protocol A: B {}\nprotocol B: A {}\nclass M: M, A {}",
        "#if false\nprivate struct M: RouteModule {}\n#endif",
        "@available(*, unavailable) struct M: RouteModule {}",
    ]

    @Test(arguments: unrelated)
    func aTypeThatIsNoModuleIsPassedOver(code: String) {
        #expect(scan(code).listed == [] && scan(code).messages == [])
    }

    static let unlistable = [
        ("private struct M: RouteModule {}", "make it internal"),
        ("fileprivate enum A { struct M: RouteModule {} }", "cannot see 'A'"),
        ("enum A {}; private extension A { struct M: RouteModule {} }", "cannot see 'M'"),
        ("struct M<T>: RouteModule {}", "'M' is generic"),
        ("struct A<T> { struct M: RouteModule {} }", "'A' is generic"),
        ("func f() { struct M: RouteModule {} }", "move it to the top level"),
        ("let a = f(b: { struct M: RouteModule {} })", "move it to the top level"),
        ("extension String: RouteModule {}", "a struct of your own"),
        ("extension UIView { struct M: RouteModule {} }", "move it to the top level"),
        ("struct M: RouteModule { let a: Int? }", "give it 'init()'"),
        ("struct M: RouteModule { var a: () -> Int? }", "give it 'init()'"),
        ("struct M: RouteModule { var a: Int { didSet {} } }", "give it 'init()'"),
        ("struct M: RouteModule { init(a: Int) {} }", "give it 'init()'"),
        ("struct M: RouteModule { private init() {} }", "give it 'init()'"),
        ("struct M: RouteModule { init?() {} }", "not failable"),
        ("struct M: RouteModule { init() throws {} }", "throwing"),
        ("enum M: RouteModule { case a }", "give it 'init()'"),
        ("class Base { init(a: Int) {} }; class M: Base, RouteModule {}", "give it 'init()'"),
    ]

    @Test(arguments: unlistable)
    func aModuleThatCannotBeListedIsAnErrorWithItsCureUnlessIgnored(code: String, cure: String) throws {
        let found = scan("\n\n" + code)
        let message = try #require(found.messages.first)
        #expect(found.hasErrors && found.messages.count == 1 && found.listed == [])
        #expect(message.hasPrefix("App/A.swift:3:") && message.contains(cure) && message.contains("switchyard:ignore"))
        #expect(scan("\n// switchyard:ignore\n" + code).messages == [])
        #expect(scan(code + "  // switchyard:ignore").messages == [])
    }

    @Test func aDependencysModuleNeedsTheAccessThatReachesTheApp() {
        func cure(_ target: String, _ code: String) -> String { scan(["\(target)/A.swift": code]).messages.joined() }
        #expect(cure("Cart", "struct M: RouteModule {}").contains("App cannot see 'M'; make it package"))
        #expect(cure("Cart", "package struct M: RouteModule { package init() {} }") == "")
        #expect(cure("Vendor", "package struct M: RouteModule { package init() {} }").contains("make it public"))
        #expect(cure("Vendor", "public struct M: RouteModule {}").contains("give it 'public init()'"))
        #expect(cure("Vendor", "@_spi(A) public struct M: RouteModule { public init() {} }").contains("cannot see"))
        #expect(cure("Vendor", "open class M: RouteModule { public init() {} }") == "")
        #expect(
            cure("Vendor", "public enum A {}\npublic extension A { struct M: RouteModule { public init() {} } }") == "")
    }

    @Test func namesAreFollowedThroughFilesAndTargetsThatNeverMentionSwitchyard() {
        let found = scan([
            "Core/A.swift": "@_exported import Switchyard\npublic protocol Feature: RouteModule {}\npublic enum All {}",
            "Cart/A.swift": "import Core\nextension All { public class Base: Feature { public init() {} } }",
            "App/A.swift": "import Cart\nimport Core\nclass Child: All.Base {}",
            "App/B.swift": "class Last: Child { let a: Int }",
            "App/C.swift": "extension Last { convenience init() {} }",
        ])
        #expect(found.listed == ["All.Base", "Child", "Last"] && found.messages == [])
        #expect(found.source.contains("import enum Core.All\nimport Cart\n"))
    }

    @Test func typesOfOneNameAreToldApartByTheirTargets() {
        let module = "public struct M: RouteModule { public init() {} }"
        let files = ["Zoo/A.swift": module, "Cart/A.swift": module + "\npublic struct Cart {}", "App/A.swift": module]
        #expect(scan(files).listed == ["Cart.M", "Zoo.M", "M"] && scan(files).messages == [])
        let hidden = scan(["Cart/A.swift": module, "App/A.swift": module, "App/B.swift": "struct Cart {}"])
        #expect(hidden.messages.count == 1 && hidden.messages.joined().contains("rename one of them"))
    }

    @Test func conditionsAndAvailabilityAreRepeatedInTheList() {
        let found = scan(
            """

            #if A && // why
                !(B || swift(>=6.1))
            struct M: RouteModule {}
            #elseif os(iOS)
            struct M {}
            #if C
            extension M: RouteModule {}
            #endif
            #else
            @available(iOS 17.4, *) enum N {
                @available(iOS, introduced: 17.10) @available(macOS, unavailable) struct O: RouteModule {}
            }
            #endif
            """)
        let first = "A && !(B || swift(>=6.1))"
        let expected = [
            "#if \(first)", "modules.append(M())", "#endif",
            "#if (!(\(first))) && (os(iOS)) && (C)", "modules.append(M())", "#endif",
            "#if (!(\(first))) && (!(os(iOS))) && (!os(macOS))",
            "if #available(iOS 17.10, *) { modules.append(N.O()) }",
            "#endif",
        ]
        let lines = found.source.split(separator: "\n").map { String($0.drop { $0 == " " }) }
        #expect(lines.filter { $0.hasPrefix("#") || $0.contains("append") } == expected)
    }

    @Test func aDependencysOwnFlagIsAnErrorSinceTheAppCannotTestIt() {
        func scanned(_ condition: String) -> Scan {
            scan(["Cart/A.swift": "#if \(condition)\npublic struct M: RouteModule { public init() {} }\n#endif"])
        }
        #expect(scanned("DEBUG && (os(iOS) || BETA)").messages.joined().contains("'#if BETA'"))
        #expect(
            scanned("DEBUG && canImport(UIKit)").source.contains(
                "#if DEBUG && canImport(UIKit)\n    import struct Cart.M\n"))
    }

    @Test func theAppCanExcludeATargetOrAModuleThatItCannotEdit() {
        func scanned(_ names: String) -> Scan {
            scan([
                "App/A.swift": "// switchyard:exclude \(names)",
                "Vendor/A.swift": "struct A: RouteModule {}\npublic struct B: RouteModule { public init() {} }",
                "Vendor2/A.swift": "import Switchyard\nstruct C: RouteModule {}\nlet d = try RoutePattern(\"/{\")",
            ])
        }
        #expect(scanned("Vendor.A, Vendor2").listed == ["B"] && scanned("Vendor.A, Vendor2").messages == [])
        #expect(
            scanned("Vendor Vendor2 Vendor.C").messages.map { $0.prefix(46) } == [
                "App/A.swift:1:1: error: there is no 'Vendor.C'"
            ])
    }

    @Test func aModuleInAFileThatTheBuildHasNotNoticedIsAnError() throws {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent("a \"b\" \(UUID())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        for (file, type) in ["Old": "Old", "Excluded": "Excluded", "New": "New", ".Hidden": "Hidden"] {
            let code = "public struct \(type): RouteModule { public init() {} }"
            try Data(code.utf8).write(to: folder.appendingPathComponent(file + ".swift"))
        }
        let planned = Target.Folder(path: folder.path, contents: ["Excluded.swift", "Old.swift"])
        let vendor = Target(name: "Vendor", files: [folder.path + "/Old.swift"], isInAppPackage: false, folder: planned)
        let request = Request(
            app: Target(name: "App", files: [], isInAppPackage: true), dependencies: [vendor], hasRouter: true)
        let found = try Scan(request) { try Data(contentsOf: URL(fileURLWithPath: $0)) }
        #expect(found.listed == ["Old"] && found.diagnostics.map(\.path) == [folder.path + "/New.swift"])
        #expect(found.hasErrors && found.messages.joined().contains("touch Package.swift"))
    }

    @Test func ignoreReachesPastCommentsAndAttributesButNotToTheNextType() {
        let code =
            "\n// switchyard:ignore for now\n/// A.\n@MainActor\nstruct A: RouteModule {}\nstruct B: RouteModule {}"
        #expect(scan(code).listed == ["B"])
        #expect(scan("// switchyard:ignroe").diagnostics.map(\.severity) == [.warning])
    }

    @Test func anImportTakesTheAccessLevelThatTheAppGivesIt() {
        #expect(
            scan(["App/A.swift": "internal import SwitchyardRouter"]).source.contains(
                "internal import protocol SwitchyardRouter"))
    }

    @Test func anAppThatHasOnlyTheMatcherGetsItsPatternsCheckedAndNoList() {
        let found = scan(
            ["App/A.swift": "import SwitchyardMatcher\nlet a = try RoutePattern(\"/{\")"], hasRouter: false)
        #expect(found.diagnostics.count == 1 && !found.source.contains("import"))
    }
}
