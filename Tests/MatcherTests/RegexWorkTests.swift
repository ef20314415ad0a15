import SwitchyardBacktracker
import SwitchyardMatcher
import SwitchyardRegex
import Testing

@Suite struct RegexWorkTests {
    /// Each takes a few steps for a character, but reads the value over and over. None may hide that reading.
    @Test(arguments: [
        ("(?:(?=[a-z]*!).)+.", "a"), ("(?:[a-z]++x|[a-z])+!", "a"), ("(?:(?>[a-z]*)x|a)+!", "a"),
        (#"(?:\p{L}*+1|.)+"#, "中"), (#"(.{1000})(?:(?=\1).)+.*"#, "a"), (#"(?i)(.{1000})(?:\1x|.)+"#, "é"),
        ("(?:a{2000}x|.)+", "a"), ("(?:.(?<!b.{1000}))+", "é"), (#"(?:\Xx|.)+"#, "\u{301}"),
    ])
    func readingCountsAsWork(regex: String, filler: String) throws {
        let value = repeated(filler, 3000) + "!"
        for engine in RegexEngine.available {
            #expect(try engine.compile(regex).outcome(on: value, stepLimit: 200) == .outOfSteps, "\(engine.name)")
        }
    }

    @Test(arguments: ["(?:(?=[a-z]*!).)+", "(?!x)(?:[a-z]++x|[a-z])+"])
    func aRunawayOnTheLongestURLIsRefused(regex: String) throws {
        let matcher = try Engine(isTree: true, regex: .backtracker).matcher(["/{x:\(regex)!}", "/{*rest}"])
        #expect(matcher.matches("/" + repeated("a", (1 << 20) - 2) + "!").refusal == .tooMuchWork)
    }

    @Test func theConstraintsOfOneLookupShareItsBudget() throws {
        let engine = Engine(isTree: true, regex: .backtracker)
        let routes = (0..<60).map { "/{x:(?:(?=a*!).)+\($0)}" }
        let url = "/" + repeated("a", 2000) + "!"
        #expect(try engine.matcher([routes[0]]).matches(url).refusal == nil)
        #expect(try engine.matcher(routes).matches(url).refusal == .tooMuchWork)
    }

    @Test(arguments: [
        ("(?!x).+", "a"), (#"[\p{L}-]+"#, "é"), (#"(?=.*1)(?=.*b)(?=.*C)\w+"#, "a"), (#"(?i).*(?<!\.json)"#, "a"),
        (#"(?:(?!\.\.)(?!--).)+"#, "a"),
    ])
    func ordinaryValuesOfAMegabyteAreAccepted(regex: String, filler: String) throws {
        let value = (filler == "a" ? "1bC" : "") + repeated(filler, 1_000_000 / filler.utf8.count)
        let matcher = try Engine(isTree: true, regex: .backtracker).matcher(["/{x:\(regex)}"])
        #expect(matcher.match("/" + value)?.value == 1)
    }

    @Test func backtrackingHasALimitOnMemory() throws {
        let regex = try RegexEngine.backtracker.compile("(?:a??b??c??.)+")
        #expect(regex.outcome(on: repeated("x", 100_000)) == .accepted)
        #expect(regex.outcome(on: repeated("x", 600_000)) == .failed)
    }
}
