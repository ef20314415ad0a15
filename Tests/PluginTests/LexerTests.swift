import Foundation
import SwitchyardTestSupport
import Testing

@testable import SwitchyardPluginTool

@Suite struct LexerTests {
    static let decoys = [
        "// struct Decoy: RouteModule {",
        "/* a /* nested */ struct Decoy: RouteModule { */",
        #"let a = "\" struct Decoy: RouteModule { \\""#,
        ##"let a = #"a "quote" \( struct Decoy: RouteModule { \"#"##,
        ##"let a = #"""#"##,
        "let a = \"\"\"\n  \" \"\" \\\"\"\" struct Decoy: RouteModule {\n  \"\"\"",
        #"let a = "\(f("}", "\(g(")"))")) struct Decoy: RouteModule {""#,
        ##"let a = #"\#(f("\"")) {"#"##,
        #"let a = /"{[(]\/ struct Decoy: RouteModule/"#,
        #"let a = f(!/"/.b, c:/{/)"#,
        "let a = #/\n  \" / { struct Decoy: RouteModule\n/#",
        "let a = (b / c) + [d/e, (f)/g] / h.reduce(1, /) + (2 / 3)",
        "let a = f(/Action.b) { $0 } // c",
        "func /(a: A, b: A) -> A { a.x/b.x }",
        "let `struct` = 1, `a { \" b` = 2",
        "let a = b.class\nlet c = d(struct: 1, for: 2)\nlet actor = e",
        "class A { class var b: RouteModule? { nil }\nclass func c() {} }",
    ]

    @Test(arguments: decoys)
    func textThatOnlyLooksLikeCodeHidesNoModuleAndAddsNone(code: String) {
        let scan = scan("\(code)\nstruct Real: RouteModule {}")
        #expect(scan.listed == ["Real"] && scan.messages == [])
    }

    @Test func aLiteralHasTheValueThatTheCompilerGivesIt() {
        let cases = [
            #""a\t\\\"\u{E9}\0""#: "a\t\\\"é\0",
            ###"##"\d\#n\##n"#"##"###: "\\d\\#n\n\"#",
            "\"\"\"\r\n  /a\\\r\n  /b\r\n\r\n   c\r\n  \"\"\"": "/a/b\n\n c",
            #""""#: "",
        ]
        for (code, text) in cases {
            var lexer = Lexer(Array(code.utf8))
            #expect(lexer.readTokens().map(\.string?.text) == [text], "\(code)")
        }
    }

    @Test func aByteOrderMarkAndAnyLineEndingLeaveLinesAndColumnsRight() {
        for ending in ["\n", "\r\n", "\r"] {
            let lines = ["\u{FEFF}private struct A: RouteModule {}", "// b", "  private struct B: RouteModule {}"]
            let found = scan(["App/a \"b\".swift": lines.joined(separator: ending)]).messages
            #expect(
                found.map { $0.components(separatedBy: ": error")[0] } == [
                    "App/a \"b\".swift:1:16", "App/a \"b\".swift:3:18",
                ])
        }
    }

    @Test(arguments: ["struct A {", "let a = \"b", "/* a", "}", "(]", "let a = #/b"])
    func aFileThatCannotBeReadToItsEndGetsAWarning(code: String) {
        #expect(scan(code).diagnostics.map(\.severity) == [.warning])
    }

    @MainActor @Test func deepNestingAndLongChainsDoNotExhaustTheStack() {
        #expect(scan(String(repeating: "({", count: 20_000)).diagnostics.map(\.severity) == [.warning])
        #expect(scan("let a = b" + String(repeating: ".c", count: 20_000) + "\na.on(\"/\")").messages == [])
    }

    @Test func anyJumbleOfTokensIsScannedToItsEnd() {
        let pieces =
            #"""
            struct class enum extension protocol typealias func init let var static public import case if for in where A B
            RouteModule Route Router group screen pattern self : , . = < > ( ) { } [ ] () {} " """ "/{" # \ / ` @ -> ? &
            #if #else #endif @available(iOS,introduced) @available(,) // /* */ é
            """#.components(separatedBy: .whitespacesAndNewlines) + ["\n", "// switchyard:"]
        var random = SeededGenerator(seed: 15)
        for _ in 0..<1500 {
            let code = (0..<30).map { _ in
                pieces.randomElement(using: &random)! + (Bool.random(using: &random) ? " " : "")
            }
            let found = scan(["App/A.swift": "struct First: Switchyard.RouteModule {}\n" + code.joined()])
            #expect(found.listed.contains("First"), "\(code.joined())")
        }
    }
}
