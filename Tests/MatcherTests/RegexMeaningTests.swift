import SwitchyardBacktracker
import SwitchyardMatcher
import SwitchyardRegex
import SwitchyardTestSupport
import Testing

extension CompiledRegex {
    /// One run of the engine, without the lookup's budget.
    func outcome(on value: String, stepLimit: Int = 100_000) -> RegexOutcome? {
        withExtendedLifetime(self) {
            RegexOutcome(rawValue: handle.run(handle.context, Array(value.utf8) + [0], value.utf8.count, stepLimit))
        }
    }
}

/// Every engine, and every version of PCRE2, must give the same answers.
@Suite struct RegexMeaningTests {
    /// A regex, values that it accepts and values that it rejects.
    typealias Row = (String, [String], [String])

    static let unicode: [Row] = [
        (#"\p{Katakana}+"#, ["コーヒー"], ["ひ"]), (#"\p{Hiragana}+"#, ["らーめん"], ["コ"]),
        (#"\p{Han}+"#, ["中、文"], ["a"]), (#"\p{Arabic}+"#, ["ب\u{640}ب"], ["a"]), (#"\p{sc:Katakana}"#, ["コ"], ["ー"]),
        (#"\p{L&}"#, ["a", "ǅ"], ["中"]), (#"\p{^L}"#, ["1"], ["é"]), (#"\P{^ l u}"#, ["É"], ["é"]),
        (#"\p{Xan}\p{Xsp}"#, ["中\u{85}"], ["_ "]), (#"\p{Co}\p{Cn}"#, ["\u{F1234}\u{54321}"], ["\u{FFFFE}\u{54321}"]),
        (#"(?i)\w"#, ["K"], ["\u{212A}"]), ("(?i)[a-z]", ["\u{212A}", "ſ"], ["ı", "İ"]), ("(?i)ß", ["ẞ"], ["ss"]),
        ("(?i)ss", ["Sſ"], ["ß"]), (#"(?i)(.+)-\1"#, ["σk-ς\u{212A}"], ["ß-ss", "@-`"]), (#"\h"#, ["\u{180E}"], ["\n"]),
    ]
    static let lineEnds: [Row] = [
        ("(?s).", ["\r", "\n"], ["\r\n"]), ("(?s)..", ["\r\n"], []),
        (#"a\Z\s*"#, ["a\n"], ["a\r", "a\r\n", "a\u{85}"]),
        (#"(?m)a$\s^b"#, ["a\nb"], ["a\rb"]), (#"(?m)a\n^"#, [], ["a\n"]), (#"\R\n"#, ["\n\n"], ["\r\n"]),
        (#".+\R"#, ["a\r", "a\u{2028}"], ["a"]),
    ]
    static let structure: [Row] = [
        (#"(?<user_id>\d+)-(?P=user_id)"#, ["12-12"], ["12-13"]), (#"(?'n'.)\k{n}\g{-1}\g1"#, ["aaaa"], ["aaab"]),
        ("(?:x(?:a|)*?)b", ["xaab"], ["xc"]), (#"(?|(a)|(b))\1"#, ["bb"], ["ba"]), (#"(a)?\1b"#, ["aab"], ["b"]),
        (#"(?J)(?:(?<n>a)|(?<n>b))\k<n>"#, ["aa", "bb"], ["ab"]), ("(<)?a(?(1)>)", ["a", "<a>"], ["<a", "a>"]),
        ("(?U)(?>a+)a", ["aa"], ["aaa"]), (#"(?n)(a)(?<x>b)\1"#, ["abb"], ["aba"]), ("(?xx)[a b]+ +", ["ab"], [" "]),
        ("(?i)a(?^)a", ["Aa"], ["AA"]), (#"\18\101\cJ\o{142}"#, ["\u{1}8A\nb"], []), (#"a\Kb"#, ["ab"], ["b"]),
        (#"[\Qa-z\E]"#, ["-"], ["b"]), (#".*(?<!\.js|é)"#, ["a.jsx"], ["a.js", "é"]), (#"(a|b\1)+"#, ["aba"], ["abb"]),
        (#"(a?(?(1)a?\1)){2,}+"#, [""], ["abbb"]), (#"(a*?)*+|\1b"#, [""], ["aa"]),
    ]
    /// With the answers that a route file of version 1 gives.
    static let versionDependent: [Row] = [
        (#"(?xx)[\d -a]"#, ["-", "a"], ["A"]), (#"\d{,3}"#, ["1{,3}"], ["12"]), (#"\d{1, 3}"#, ["1{1, 3}"], ["12"]),
        ("(a){ 2 }", ["a{ 2 }"], ["aa"]),
        ("(?x)a{1, 3}", ["a{1,3}"], ["aa"]), ("{,2}", ["{,2}"], [""]), (#"a\x[\x-\x02]"#, ["a\0\u{1}"], ["axx"]),
        (#"(?i)\p{Lu}+b"#, ["ÉAB"], ["éb"]), (#"(?i)[k\p{Ll}]"#, ["K", "é"], ["É"]), (#"(?i)[^\P{Lt}]"#, ["ǅ"], ["a"]),
        (#"\p{Xwd}"#, ["_", "é"], ["\u{301}", "‿"]), (#"[\P{Xwd}]"#, ["\u{301}", "‿"], ["_"]),
        (#"[\W[:digit:]]"#, ["中", "1", "-"], ["a"]), (#"[^\W\p{Lu}]"#, ["a"], ["中", "A"]),
        (#"(?i)[b\W[:digit:]]"#, ["B", "\u{212A}"], ["k"]),
    ]

    static let lookalikes: [Row] = [
        ("a{,}", ["a{,}"], ["a"]), ("a{1 2}", ["a{1 2}"], ["a"]), (#"\d\{,3\}"#, ["1{,3}"], ["1"]),
        (#"(?i)a(?-i:\p{Lu})"#, ["AÉ"], ["Aé"]), (#"(?i)\p{L&}"#, ["é", "É"], ["1"]),
        (#"\Q{,3}\x\E"#, [#"{,3}\x"#], []),
    ]

    @Test(arguments: unicode + lineEnds + structure + lookalikes)
    func everyEngineGivesTheseAnswers(regex: String, accepted: [String], rejected: [String]) throws {
        #expect(RegexTree.portabilityFaults(of: regex) == [])
        for engine in RegexEngine.available {
            let compiled = try engine.compile(regex)
            for value in accepted { #expect(compiled.outcome(on: value) == .accepted, "\(engine.name): \(value)") }
            for value in rejected { #expect(compiled.outcome(on: value) == .rejected, "\(engine.name): \(value)") }
        }
    }

    @Test(arguments: versionDependent)
    func whatVersionsDisagreeAboutIsAnError(regex: String, accepted: [String], rejected: [String]) throws {
        for engine in RegexEngine.available {
            #expect(thrown(RegexError.self) { try engine.compile(regex) }?.cure != nil)
            let compiled = try engine.compile(VersionDependence(of: regex).independentText)
            for value in accepted { #expect(compiled.outcome(on: value) == .accepted, "\(engine.name): \(value)") }
            for value in rejected { #expect(compiled.outcome(on: value) == .rejected, "\(engine.name): \(value)") }
        }
    }

    @Test(arguments: [
        (#"/{n:\d{,3}}"#, 7, "{0,3}"), (#"/{n:é{1, 3}}"#, 6, "{1,3}"), (#"/{n:(?i)\p{Lu}}"#, 9, #"\p{L&}"#),
        (#"/{n:(*UCP)\w}"#, 11, #"\p{L}"#),
    ])
    func thatErrorHasItsPlaceAndCure(pattern: String, column: Int, cure: String) throws {
        let error = try #require(thrown(PatternError.self) { try RoutePattern(pattern) })
        #expect(error.column == column && error.cure.contains(cure), "\(error)")
    }

    /// These load only on Apple's platforms, or only with a later PCRE2.
    @Test(arguments: [(#"\p{InGreek}"#, "α"), (#"\p{Letter}"#, "é"), ("(?u)a", "a"), ("b+(?<=a|b{2,3})", "bb")])
    func whatNSRegularExpressionAcceptsStillLoads(regex: String, value: String) throws {
        #expect(try RegexEngine.backtracker.compile(regex).outcome(on: value) == .accepted)
    }

    @Test(arguments: [
        ("é(a", 2, "missing closing"), ("é[z-a]", 2, "invalid range"), (#"ab\p{Nope}"#, 2, "unknown property"),
        (#"a\2"#, 1, "non-existent group"), ("a**", 2, "quantifier"), ("a(?R)?", 1, "recursion"),
        ("((ab){999}){999}", 11, "too large"), (repeated("(", 300), 250, "deeply nested"),
    ])
    func theEngineForApplePlatformsPlacesItsErrors(regex: String, offset: Int, words: String) throws {
        do {
            _ = try RegexEngine.backtracker.compile(regex)
            Issue.record("it compiled")
        } catch {
            #expect(error.offset == offset && error.message.contains(words))
        }
    }
}
