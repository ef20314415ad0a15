import SwitchyardMatcher

/// Compares variants part by part, and remembers the answer for each pair of parts. A large table has few such pairs,
/// so this answers most questions without an automaton for a whole path.
final class PartComparer {
    private var meetings: [[PatternPart]: Bool] = [:]
    private var covers: [[PatternPart]: Bool] = [:]

    /// How many pairs have needed a search.
    var searchCount: Int { meetings.count + covers.count }

    /// False only if no URL matches both.
    func mayMeet(_ first: RouteVariant, _ second: RouteVariant) -> Bool {
        func agree<Value: Equatable>(_ one: Value?, _ other: Value?) -> Bool {
            one == nil || other == nil || one == other
        }
        func allMeet(_ pairs: some Sequence<(PatternPart, PatternPart)>) -> Bool {
            pairs.lazy.prefix { !$0.spans && !$1.spans }.allSatisfy(mayMeet)
        }
        guard agree(first.structure.scheme, second.structure.scheme), agree(first.structure.port, second.structure.port)
        else { return false }
        if let host = first.host, let other = second.host, !mayMeet(host, other) { return false }
        guard let last = first.segments.last, let otherLast = second.segments.last,
            [last.affixes[1]].agree(with: [otherLast.affixes[1]])
        else { return false }
        return allMeet(zip(first.segments, second.segments))
            && allMeet(zip(first.segments.reversed(), second.segments.reversed()))
    }

    /// True only if `other` takes every path of `variant`.
    func isPath(of variant: RouteVariant, coveredBy other: RouteVariant) -> Bool {
        guard variant.segments.count == other.segments.count else { return false }
        return zip(variant.segments, other.segments).allSatisfy { first, second in
            if first == second || first.literal != nil && second.isPlainParameter && !first.pieces.isEmpty {
                return true
            }
            guard second.literal == nil else { return false }
            let isCovered = covers[[first, second]] ?? (first.isCovered(by: second) == true)
            covers[[first, second]] = isCovered
            return isCovered
        }
    }

    private func mayMeet(_ first: PatternPart, _ second: PatternPart) -> Bool {
        if first == second || first.isPlainParameter || second.isPlainParameter { return true }
        guard first.literal == nil || second.literal == nil, first.affixes.agree(with: second.affixes) else {
            return false
        }
        if first.isRefused(by: second) || second.isRefused(by: first) { return false }
        let meets =
            meetings[[first, second]]
            ?? !WordSearch.shortest(in: [first.language.upper, second.language.upper]).isImpossible
        meetings[[first, second]] = meets
        return meets
    }
}

extension PatternPart {
    /// Whether this is literal text that `other` does not accept. It asks only where `other` is beyond the automata.
    fileprivate func isRefused(by other: PatternPart) -> Bool {
        guard let literal, !ignoresCase, !other.language.isExact else { return false }
        var direct = DirectMatcher()
        return direct.parameters(of: other.pieces, in: literal.text) == nil && !direct.isRefused
    }
}
