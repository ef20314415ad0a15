import Foundation
import SwitchyardRegex
import SwitchyardTestSupport
import Testing

@testable import SwitchyardMatcher

@Suite struct AutomatonTests {
    /// `SWITCHYARD_REGEX_SEEDS` asks for more.
    static let rounds = ProcessInfo.processInfo.environment["SWITCHYARD_REGEX_SEEDS"].flatMap { Int($0) } ?? 500

    private func kinds(of constraint: Constraint) -> [String] {
        let test = constraint.stored.test.pointee
        var kinds: [String] = []
        if let lanes = test.lanes { kinds.append(lanes.pointee.isWide ? "wide lanes" : "lanes") }
        if test.quickDFA != nil, test.longestQuick < .max { kinds.append("without bounds") }
        if case .dfa(let dfa) = test.form, let syntax = constraint.syntax {
            kinds.append(dfa.pointee.firstOfPairs == nil ? "bytes" : "pairs")
            if syntax.hasPossessiveRepeat { kinds.append("possessive") }
        }
        if case .regex = test.form { kinds.append("engine") }
        return kinds
    }

    @Test func everyKindOfAutomatonGivesTheEnginesAnswers() throws {
        var random = RandomRegexTables(SeededGenerator(seed: 11))
        var counts: [String: Int] = [:]
        for round in 0..<Self.rounds {
            let regex = random.regex(depth: round % 3)
            let constraint = try Constraint.compiled(regex.source, by: .platformDefault)
            let kinds = kinds(of: constraint)
            for _ in 0..<16 {
                let value = random.value(for: regex)
                guard value.utf8.count < 200, let expected = constraint.accepts(value) else { continue }
                // What follows the value must not count, whether or not the regex would take it.
                let bytes = value.utf8.map { $0 == .slash && round % 2 == 0 ? .escapedSlash : $0 }
                let padded = bytes + repeated(round % 4 < 2 ? "a" : "~", 32).utf8
                for isPadded in [true, false] {
                    var budget = WorkBudget()
                    let answer = padded.withBytes {
                        constraint.stored.test.accepts($0.part(0, bytes.count), isPadded: isPadded, budget: &budget)
                    }
                    try #require(answer == expected, "\(regex.source) on \(value.debugDescription)")
                }
                for kind in kinds { counts["\(kind) \(expected)", default: 0] += 1 }
            }
        }
        #expect(counts.count == 14 && counts.values.allSatisfy { $0 >= 10 }, "\(counts)")
    }

    @Test(arguments: [
        ("[a-z0-9]++(?:[_.-]?[a-z0-9]++)*+/[a-z]++", true), (#"\d++x"#, true), ("(?:ab)*+c", true),
        ("a++a", false), ("(?:ab)*+ab", false), ("(?:a|ab)++", false), ("[ab]?+b", false), ("(?:a+b?)++b", false),
        ("[ab]*a[ab]{12}", false), ("(?:a{200}){200}", false),
    ])
    func anAutomatonIsMadeOnlyWhereItIsSmallAndProvedRight(source: String, isMade: Bool) throws {
        #expect((DFATable(try #require(RegexSyntax(source))) != nil) == isMade)
    }

    @Test(arguments: [
        ("[a-z0-9]+(?:-[a-z0-9]+)*", true), ("(?:[a-z]+[_.-])*[a-z]+", true), ("[a-z]++(?:[_.-]?[a-z]++)*+", true),
        ("[a-z]+(?:/[a-z]+)*", true), ("[^-]+(?:-[^-]+)*", true), ("[a-z]+(?:-+[a-z]+)*", false),
        ("[a-z](?:-[a-z])*", false), ("[a-z]*(?:-[a-z]+)*", false), ("[a-z]+(?:[^a-z][a-z]+)*", false),
        ("(?:[a-z]+-)+", false), ("[a-z][a-z0-9]*(?:-[a-z][a-z0-9]*)*", false),
    ])
    func wordsWithSeparatorsGiveTheEnginesAnswers(source: String, usesVectors: Bool) throws {
        let constraint = try Constraint.compiled(source, by: .platformDefault)
        let test = constraint.stored.test
        #expect((test.pointee.quickDFA?.pointee.wordClasses != nil) == usesVectors)
        var random = SeededGenerator(seed: 13)
        let pieces = ["a", "a", "zz", "abcdefg", "abcdefghijklmno", "-", "-", "_", "/", "1", "é"]
        for round in 0..<1500 {
            let value = (0..<round % 7).map { _ in pieces.randomElement(using: &random) ?? "" }.joined()
            let bytes = value.utf8.map { $0 == .slash && round % 2 == 0 ? .escapedSlash : $0 }
            let padded = bytes + repeated(round % 4 < 2 ? "a" : "-", 32).utf8
            let answer = padded.withBytes { test.quickAnswer(for: $0.part(0, bytes.count)) }
            try #require(answer == constraint.accepts(value), "\(value)")
        }
    }

    @Test func aRegexThatWouldRunAwayInTheEngineIsAnswered() throws {
        let table = try Engine.tree.table(["/{x:(a+)+b}", "/{any}"])
        #expect(table.match("/" + repeated("a", 100_000))?.value == 2)
        #expect(table.match("/" + repeated("a", 100_000) + "b")?.value == 1)
    }

    @Test func tablesOfSiblingsEqualTheReference() throws {
        var random = RandomRegexTables(SeededGenerator(seed: 12))
        var sorted = 0
        var fellBack = 0
        for round in 0..<Self.rounds / 8 {
            let table = random.table(count: [6, 12, 30][round % 3])
            let routes = table.map(\.source)
            let priorities = routes.indices.map { round % 5 == 0 ? $0 % 3 : 0 }
            let matchers = try [Engine.tree, .linear].map {
                try $0.matcher(routes, priorities: priorities, lenient: round % 4 == 1, ignoringCase: round % 7 == 2)
            }
            let tree = try #require(matchers[0] as? RouteTable<Int>)
            try #require(Set(tree.outline.flatMap(\.routes)) == Set(routes.indices))
            sorted += min(sorterCount(in: tree), 1)
            for _ in 0..<20 {
                let url = random.url(for: table)
                let expected = Answer(matchers[1], url, method: nil)
                let found = Answer(tree, url, method: nil)
                guard !expected.isRefused, !found.isRefused else { continue }
                try #require(found == expected, "\(routes) on \(url.debugDescription)")
                if expected.matchCount > 1 { fellBack += 1 }
            }
        }
        #expect(sorted > 15 && fellBack > 50, "\(sorted), \(fellBack)")
    }

    @Test func aSiblingWhoseRoutesFailGivesWayToEachLaterOneThatAccepts() throws {
        let table = try Engine.tree.table([
            "/{v:[ab]x}/1", "/{v:ax|c}/2", "/{v:dx+}/3", "/{v:bx|d}/4", #"/{v:\wx}/5"#, "/{v}/6",
        ])
        #expect(sorterCount(in: table) == 1)
        let winners = ["ax", "bx", "dx"].map { value in (1...6).compactMap { table.match("/\(value)/\($0)")?.value } }
        #expect(winners == [[1, 2, 5, 6], [1, 4, 5, 6], [3, 5, 6]])
    }

    @Test func siblingsThatAreTooManyStatesTogetherAreDivided() throws {
        let letters = "abcdefghijklmnop"
        let table = try Engine.tree.table(letters.map { #"/{v:\w*\#($0)\w*}"# })
        #expect(sorterCount(in: table) == 4)
        #expect(letters.map { table.match("/0\($0)p")?.value } == Array(1...16))
    }

    @Test func aHostThatMayBeEmptyIsFoundAmongSiblings() throws {
        let table = try Engine.tree.table(["//{h:a+}/x", "//{h:b+}/x", "//{h:c*}/x", "//{h:d+}/x", "/x"])
        #expect(sorterCount(in: table) == 1)
        #expect(["/x", "//dd/x", "//e/x"].map { table.match($0)?.value } == [3, 4, 5])
    }

    private func sorterCount(in table: RouteTable<Int>) -> Int {
        table.storage.withHandle { tree in
            (0..<tree.header.nodeCount).count { tree.detail(NodeID.none.advanced(by: $0)).pointee.role == .byAutomaton }
        }
    }
}
