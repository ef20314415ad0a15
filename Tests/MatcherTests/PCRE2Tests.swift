import SwitchyardBacktracker
import SwitchyardMatcher
import Testing

#if os(Linux)
    /// These are PCRE2's alone. Its JIT and its interpreter must anchor them alike.
    @Test(arguments: [
        ("x(*ACCEPT)y", "x", true), ("x(*ACCEPT)y", "xy", false), (#"a(?R)?b"#, "aabb", true),
        (#"a(?R)?b"#, "aab", false),
        (#"a\Kb"#, "ab", true), ("(*NO_JIT)a+", "aa", true), ("(?x) a # b", "a", true), (#"a\Qb+"#, "ab+", true),
        ("(a)?(?(1)b|c)", "c", true),
    ])
    func pcre2MatchesWholeValues(regex: String, value: String, matches: Bool) throws {
        for engine in Engine.all where engine.regex.name.hasPrefix("pcre2") {
            #expect((try engine.matcher(["/{x:\(regex)}"]).match("/" + value) != nil) == matches, "\(engine)")
        }
        let backtracker = Engine(isTree: true, regex: .backtracker)
        if let matcher = try? backtracker.matcher(["/{x:\(regex)}"]) {
            #expect((matcher.match("/" + value) != nil) == matches)
        }
    }
#endif
