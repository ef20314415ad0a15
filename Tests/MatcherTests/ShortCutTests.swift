import SwitchyardRegex
import SwitchyardTestSupport
import Testing

@testable import SwitchyardMatcher

@Suite struct ShortCutTests {
    static let atoms = [
        "a", "b", "-", "/", ".", #"\d"#, #"\w"#, #"\s"#, #"\D"#, #"\W"#, #"\S"#, #"\."#, #"\n"#, "[ab]", "[^a]", "[^/]",
        "[a-c1]",
        #"[\w.-]"#, "[]a]", "[^]a]", "[!-z]", "[a-b-_]", #"[\-\]]"#, #"[^\d\s]"#, "[-a]", "[a&&b]", "[ac1_.;]",
        "(?:ab|a|)", "(1|b-)",
    ]
    static let quantifiers = ["", "", "+", "*", "?", "{2}", "{1,3}", "{2,}", "{0}", "+?", "??", "++", "{17,20}"]
    static let characters = [
        "a", "a", "b", "1", "-", "/", ".", "_", " ", "\n", "\r", "\u{B}", "]", "&", "é", "中", "🎉", "\0", "\u{85}",
    ]

    @Test func byteTablesAndEveryEngineAgree() throws {
        var random = SeededGenerator(seed: 7)
        func pick(_ list: [String]) -> String { list.randomElement(using: &random) ?? "" }
        var counts = ["run": 0, "dfa": 0, "accepted": 0]
        for round in 0..<400 {
            var source = (0...round % 3).map { _ in pick(Self.atoms) + pick(Self.quantifiers) }.joined()
            if round % 7 == 0 { source += "|" + pick(Self.atoms) }
            if round % 11 == 0 { source = "^\(source)$" }
            let constraints = try RegexEngine.available.map { try Constraint.compiled(source, by: $0) }
            let test = constraints[0].stored.test
            if case .run = test.pointee.form { counts["run"]? += 1 }
            if case .dfa = test.pointee.form { counts["dfa"]? += 1 }
            for _ in 0..<30 {
                let value = (0..<Int.random(in: 0...3, using: &random))
                    .map { _ in
                        repeated(pick(Self.characters), [1, 1, 1, 2, 16, 17].randomElement(using: &random) ?? 1)
                    }.joined()
                let expected = constraints[0].accepts(value)
                for other in constraints.dropFirst() {
                    try #require(other.accepts(value) == expected, "\(source) on \(value.debugDescription)")
                }
                let padded =
                    value.utf8.map { $0 == .slash && round % 2 == 0 ? .escapedSlash : $0 } + repeated("a", 32).utf8
                for isPadded in [true, false] {
                    var budget = WorkBudget()
                    let answer = padded.withBytes {
                        test.accepts($0.part(0, value.utf8.count), isPadded: isPadded, budget: &budget)
                    }
                    try #require(answer == expected, "\(source) on \(value.debugDescription)")
                }
                if expected == true { counts["accepted"]? += 1 }
            }
        }
        #expect(counts.values.allSatisfy { $0 > 50 }, "\(counts)")
    }

    @Test(arguments: RegexEngine.available.map(\.name))
    func spanningIsDecidedByAtoms(engine name: String) throws {
        let engine = try #require(RegexEngine.available.first { $0.name == name })
        for source in [
            ".", "/", #"\/"#, "[^a]", #"\S"#, "[!-z]", #"\x{2f}"#, #"\057"#, #"\Q/\E"#, "[[:punct:]]", #"\p{P}"#,
            #"\N"#,
        ] {
            #expect(try Constraint.compiled(source, by: engine).acceptsSlash, "\(source)")
        }
        for source in [
            #"\."#, "[.]", "[^/]", #"\w"#, #"\Q.\E"#, "(?#.)a", "(?x)a #.", "[[:alpha:]]", #"\p{L}"#, "é", "(?<n>a)",
        ] {
            #expect(try !Constraint.compiled(source, by: engine).acceptsSlash, "\(source)")
        }
    }

    @Test func vectorsAgreeWithSingleBytes() throws {
        var random = SeededGenerator(seed: 3)
        let arena = Arena()
        defer { withExtendedLifetime(arena) {} }
        for _ in 0..<2000 {
            let value = UInt8.random(in: 0...255, using: &random)
            let bytes = (0..<16).map { _ in value ^ ([0, 0, 1, 2, 0x80, 0xFF, 0x7F].randomElement(using: &random) ?? 0)
            }
            func bits(_ test: (UInt8) -> Bool) -> UInt64 { bytes.reversed().reduce(0) { $0 << 1 | (test($1) ? 1 : 0) } }
            let (vector, last) = (SIMD16(bytes), UInt8.random(in: value...255, using: &random))
            try #require(Vector.mask(vector, equalTo: value) == bits { $0 == value })
            try #require(Vector.mask(vector, from: value, through: last) == bits((value...last).contains))
            let count = Int(last % 17)
            let filled = bytes.withBytes { Vector.load($0.start, count: count, filler: 0x80) }
            try #require(filled == SIMD16(bytes.prefix(count) + Array(repeating: 0x80, count: 16 - count)))

            func isMember(_ byte: UInt8) -> Bool { byte == value || byte >= 0xF0 || (0x30...0x80).contains(byte) }
            guard value % 16 == 0 else { continue }
            let lanes = Array(repeating: Vector.ranges(where: isMember)[...], count: 16)
            let table = arena.store(contentsOf: Vector.rangeTable(lanes: lanes))
            try #require(bytes.withBytes { Vector.rangeMask($0.start, ranges: table) } == bits(isMember))
        }
    }

    @Test func utf8ValidationEqualsTheStandardLibrary() throws {
        let edges: [UInt8] = [0x41, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xE0, 0xED, 0xEF, 0xF0, 0xF4, 0xF5]
        var random = SeededGenerator(seed: 5)
        for round in 0..<20_000 {
            let bytes = (0...round % 4).map { _ in edges.randomElement(using: &random) ?? 0 }
            let isValid = Array(String(decoding: bytes, as: UTF8.self).utf8) == bytes
            if bytes.withBytes({ [$0.isUTF8, $0.isUTF8CheckingASCIIFirst] }) != [isValid, isValid] {
                Issue.record("\(bytes)")
            }
        }
    }
}
