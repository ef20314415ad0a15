import SwitchyardMatcher
import SwitchyardTestSupport
import Testing

@testable import SwitchyardPluginTool

/// In these samples `BAD` stands for a literal that is no pattern.
@Suite struct PatternTests {
    private func scanned(_ code: String) -> Scan { scan(code.replacing("BAD", with: #""/a/{id""#)) }

    private func inModule(_ code: String) -> String {
        "struct M: RouteModule { func register(in group: RouteGroup) throws {\n\(code)\n} }"
    }

    static let declarations = [
        "struct R: Route { static let pattern = BAD }",
        "struct R: Route { public static let pattern: String = BAD\nvar a: Int }",
        "struct R: Route { static var pattern: String { BAD } }",
        "struct R: Route { static var pattern: String { get { return BAD } } }",
        "final class R: Route { class var pattern: String { BAD } }",
        #"struct R: Route { static let aliases = ["/a", BAD] }"#,
        "protocol P: Route {}\nstruct R: P {}\nextension R { static var aliases: [String] { [BAD] } }",
        #"enum R: RouteSet { case a, b; static let patterns = ["{": "/a", "b": BAD] }"#,
        #"enum R: RouteSet { static let aliases: [String: [String]] = ["a": ["/a", BAD]] }"#,
    ]

    static let calls = [
        "let a = try RoutePattern(BAD)",
        "let a = [try? SwitchyardMatcher.RoutePattern.init(BAD)]",
        "try A.shared.n?.router.events(BAD)",
        "try make()\n.rewrite(BAD) { _ in nil }",
        "try action(BAD) { _ in }",
        "let a = try RouteParser<Place>(origins: []) { links in try links.map(BAD) { _ in nil } }",
        "let a = try SwitchyardLinks.RouteParser<[Int]> { try $0.map(BAD, priority: 1) { _ in nil } }",
        "socket.on(BAD)",
        "try group.screen(BAD, exposed: .links) { _, _ in }",
        #"try group.action("/a", aliases: ["/b", BAD]) { _ in }"#,
        "try group.router.intercept(BAD) { _ in .proceed }",
        "try group.map(BAD, exposed: .links) { _ in nil }",
        "try group.interceptAfter(BAD) { _, _ in }",
        #"try group.redirect(from: BAD, to: "/a")"#,
        #"try group.redirect(from: "/a", to: BAD)"#,
        "try group.group(BAD) { _ in }",
        #"try group.group("/a") { inner in try inner.group { try $0.on(BAD) { _ in } } }"#,
        #"try group.group("/a") { if a { try $0.on(BAD) { _ in } } }"#,
        "run { [unowned router = group.router] in try router.on(BAD) { _ in } }",
        "for group in others { group.on(1) }\nfor await a in try group.events(BAD) {}",
    ]

    @Test(arguments: declarations)
    func aBadPatternInADeclarationIsAnError(code: String) {
        #expect(scanned(code).diagnostics.map(\.severity) == [.error])
    }

    @Test(arguments: calls)
    func aBadPatternInACallIsAWarningAndTheListIsStillWritten(code: String) {
        let found = scanned(inModule(code))
        #expect(found.diagnostics.map(\.severity) == [.warning] && !found.hasErrors && found.listed == ["M"])
    }

    static let soundDeclarations = [
        "struct R { static let pattern = BAD }",
        "protocol Route {}\nstruct R: Route { static let pattern = BAD }",
        "struct R: Route { let pattern = BAD\nstatic let patterns = [BAD]\nenum A { static let pattern = BAD } }",
        #"struct R: Route { static let pattern = BAD + "}" }"#,
        "struct R: Route { static let pattern = BAD\n.appending(a) }",
        #"struct R: Route { static let aliases = [BAD].map { $0 + "}" } }"#,
        "struct R: Route { static let aliases: Set<String> = [BAD] }",
        #"enum R: RouteSet { static let patterns = ["a": "", "b": "b/{id}", "c": "?c"] }"#,
        "func screen(_ title: String = BAD) {}",
        "#if false\nlet a = try RoutePattern(BAD)\n#endif",
        "\n// switchyard:ignore\nlet a = try? RoutePattern(\nBAD)",
        "\n// switchyard:ignore\ntry socket\n.open()\n.on(BAD)",
        "struct R: Route { static let aliases = [\nBAD,  // switchyard:ignore\n] }",
    ]

    static let soundCalls = [
        #"try group.screen("") { _, _ in }; try group.action("total") { _ in }; try group.on("?a=1") { _ in }"#,
        #"try group.action("/a/{\(name)}") { _ in }; try group.action(BAD + "}") { _ in }"#,
        #"try group.redirect(from: "/a/{id}", to: "/b/{id:[#a]+}#top{id}")"#,
        "try group.screen(regex: BAD) { _, _ in }; try group.screen(matching: BAD) { _, _ in }",
        #"try group.action("/a", name: BAD) { _ in print(BAD); String.init(BAD) }"#,
        #"socket.on("connect"); menu.group("Recent files"); analytics.screen("Home")"#,
    ]

    @Test(arguments: soundDeclarations)
    func aDeclarationThatMayBeSoundGetsNoMessage(code: String) {
        #expect(scanned(code).messages == [])
    }

    @Test(arguments: soundCalls)
    func aCallThatMayBeSoundGetsNoMessage(code: String) {
        #expect(scanned(inModule(code)).messages == [])
    }

    @Test func anotherLibrarysRouterIsNotOursInAFileThatDoesNotImportOurs() {
        #expect(scan(["App/A.swift": "import Web\nfunc f(a: Router) { a.on(\"/{\") }"]).messages == [])
    }

    @Test func theErrorIsAtTheFaultyCharacterWithTheParsersReasonAndCure() throws {
        let text = "/é/\\./{id"
        let error = try #require(thrown(PatternError.self) { try RoutePattern(text) })
        let code = "import Switchyard\nstruct R: Route {\n  static let pattern = \"/\\u{E9}/\\\\./{id\"\n}"
        let expected = "Vendor/A.swift:3:37: error: bad pattern '\(text)': \(error.reason); \(error.cure)"
        #expect(scan(["Vendor/A.swift": code]).messages == [expected])
        #expect(scan(inModule(##"group.on(#"é/{id"#)"##)).diagnostics.map(\.column) == [15])
    }

    @Test func onlyTheTargetOfARedirectMayNotBeRelative() {
        let found = scan(inModule(#"group.redirect(from: "a", to: "b")"#))
        #expect(found.messages.count == 1 && found.messages.joined().contains("'b': it has no group's prefix"))
    }

    @Test func aMisreadPatternIsReported() {
        #expect(scan(inModule(#"group.on("/user/[id]")"#)).messages.joined().contains("{id}"))
    }

    @Test func ignoreDoesNotReachTheCallsInsideAClosure() {
        #expect(scanned("\n// switchyard:ignore\na.group(BAD) {\n$0.on(BAD)\n}").diagnostics.map(\.line) == [4])
    }

    @Test func aPatternCannotStartALineOfItsOwnInTheBuildLog() {
        let message = scan(#"let a = RoutePattern("/\n\u{1B}[2J{")"#).messages.joined()
        #expect(message.contains(#"'/\n\u{1B}[2J{'"#) && !message.contains("\n"))
    }
}
