#if os(Linux)
    import Foundation
    import SwitchyardBacktracker
    import SwitchyardPCRE2
    import SwitchyardRegex
    import SwitchyardTestSupport
    import Testing

    @Suite struct RegexAgreementTests {
        /// Set `SWITCHYARD_REGEX_SEEDS` for a longer run.
        static let seeds =
            UInt64(0)..<(ProcessInfo.processInfo.environment["SWITCHYARD_REGEX_SEEDS"].flatMap(UInt64.init) ?? 2000)

        @Test func aRegexWithNoWarningMeansTheSameToEveryEngine() throws {
            var counts = ["compared": 0, "accepted": 0, "rejected": 0]
            for seed in Self.seeds {
                var random = RandomRegex(seed: seed)
                let source = VersionDependence(of: random.regex()).independentText
                guard let reference = try? RegexEngine.pcre2Interpreter.compile(source),
                    RegexTree.portabilityFaults(of: source).isEmpty
                else { continue }
                let note = "seed \(seed): \(source.debugDescription)"
                let others = [RegexEngine.pcre2, .backtracker].compactMap { try? $0.compile(source) }
                try #require(others.count == 2, "\(note)")
                counts["compared"]? += 1
                for value in (0..<40).map({ _ in random.value() }) {
                    let outcomes = ([reference] + others).map { $0.outcome(on: value) }
                    try #require(Set(outcomes).count == 1, "\(note) on \(value.debugDescription)")
                    counts[outcomes[0] == .accepted ? "accepted" : "rejected"]? += 1
                }
            }
            #expect(counts.values.allSatisfy { $0 > Self.seeds.count / 2 }, "\(counts)")
        }

        /// Under `(*UCP)`, which only PCRE2 has, later versions changed more.
        @Test(arguments: [
            (#"\w+"#, "é_８", "\u{301}"), (#"[^\W]"#, "é", "‿"), (#"[[:^word:]]"#, "‿", "_"),
            (#"a\b."#, "a\u{301}", "aé"),
            (#"a\B."#, "aé", "a‿"), (#".[[:<:]]a"#, "‿a", "éa"), ("[[:xdigit:]]", "f", "８"),
            ("(?i)[[:upper:]]", "É", "é"),
        ])
        func unicodeClassesAreErrors(regex: String, accepted: String, rejected: String) throws {
            #expect(throws: RegexError.self) { try RegexEngine.pcre2.compile("(*UCP)" + regex) }
            let compiled = try RegexEngine.pcre2.compile(VersionDependence(of: "(*UCP)" + regex).independentText)
            #expect(compiled.outcome(on: accepted) == .accepted && compiled.outcome(on: rejected) == .rejected)
        }

        @Test func anErrorAfterAUnicodeEscapeKeepsItsPlace() {
            #expect(thrown(RegexError.self) { try RegexEngine.pcre2.compile(#"\u00e9\ud83c\udf89a\y"#) }?.offset == 20)
        }
    }
#endif
