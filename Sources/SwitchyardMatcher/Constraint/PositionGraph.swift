import SwitchyardRegex

/// A nondeterministic automaton for one or more regexes, with a start for each and a position for each character that
/// it can take.
struct PositionGraph {
    /// How a possessive repeat is read. Its true meaning lies between the two, so if they agree they are both right.
    enum Reading {
        /// As a greedy repeat, which accepts all that it does and perhaps more.
        case generous
        /// As one that may stop only where no further round could begin, which accepts no more than it does.
        case cautious
    }

    struct Edge {
        let target: Int
        let set: ScalarSet
    }

    /// A position at which a part of a regex may end, unless the next character is `forbidden`.
    private struct End: Hashable {
        let position: Int
        var forbidden: ScalarSet = ScalarSet()
    }

    private(set) var edges: [[Edge]] = []
    /// For each position, the number of the regex that may end there.
    private(set) var endings: [Int?] = []
    private(set) var starts: [Int] = []
    private let reading: Reading
    private var edgesLeft: Int

    /// Nil if the graph would be large, or a possessive group has no cautious reading.
    init?(_ regexes: [RegexSyntax], reading: Reading) {
        self.reading = reading
        edgesLeft = 4096 + 256 * regexes.count
        for (number, regex) in regexes.enumerated() {
            let start = newPosition()
            starts.append(start)
            guard regex.positionCount(upTo: 257) <= 256, let ends = add(regex, after: [End(position: start)]) else {
                return nil
            }
            for end in ends { endings[end.position] = number }
        }
    }

    private mutating func newPosition() -> Int {
        edges.append([])
        endings.append(nil)
        return edges.count - 1
    }

    private mutating func link(_ ends: [End], to firsts: [Edge]) -> Bool {
        edgesLeft -= ends.count * firsts.count
        guard edgesLeft >= 0 else { return false }
        for end in ends {
            for first in firsts {
                edges[end.position].append(Edge(target: first.target, set: first.set.subtracting(end.forbidden)))
            }
        }
        return true
    }

    /// Returns where the added part may end.
    private mutating func add(_ syntax: RegexSyntax, after ends: [End]) -> [End]? {
        switch syntax {
        case .set(let set):
            let position = newPosition()
            return link(ends, to: [Edge(target: position, set: set)]) ? [End(position: position)] : nil
        case .sequence(let parts):
            return parts.reduce(ends) { ends, part in ends.flatMap { add(part, after: $0) } }
        case .alternation(let branches):
            var all: [End] = []
            for branch in branches {
                guard let own = add(branch, after: ends) else { return nil }
                all += own
            }
            return distinct(all)
        case .repeated(let part, let min, let max, let possessive):
            guard possessive, reading == .cautious else {
                return addRounds(of: part, min: min, max: max, stoppingBefore: ScalarSet(), after: ends)
            }
            return part.openingIfUnambiguous.flatMap {
                addRounds(of: part, min: min, max: max, stoppingBefore: $0, after: ends)
            }
        }
    }

    /// Unless it has taken all its rounds, the repeat may not stop where the next character is `forbidden`.
    private mutating func addRounds(
        of part: RegexSyntax, min: Int, max: Int?, stoppingBefore forbidden: ScalarSet, after ends: [End]
    ) -> [End]? {
        var early: [End] = []
        var current = ends
        let rounds = max ?? Swift.max(min, 1)
        for done in 0..<rounds {
            if done >= min { early += current }
            let isLoop = max == nil && done == rounds - 1
            guard let next = isLoop ? addLoop(of: part, after: current) : add(part, after: current) else { return nil }
            current = next
        }
        if max == nil { early += current }
        let stopped = early.map { End(position: $0.position, forbidden: $0.forbidden.union(forbidden)) }
        return distinct(max == nil ? stopped : stopped + current)
    }

    /// One or more rounds.
    private mutating func addLoop(of part: RegexSyntax, after ends: [End]) -> [End]? {
        // Nothing leads to this position. It only gathers the edges into a round.
        let entry = newPosition()
        guard let last = add(part, after: [End(position: entry)]) else { return nil }
        var result = last.filter { $0.position != entry }
        guard link(ends + result, to: edges[entry]) else { return nil }
        for empty in last where empty.position == entry {
            result += ends.map { End(position: $0.position, forbidden: $0.forbidden.union(empty.forbidden)) }
        }
        return distinct(result)
    }

    /// Nil if there are more than a graph could use.
    private func distinct(_ ends: [End]) -> [End]? {
        var seen: Set<End> = []
        return ends.count > 1024 ? nil : ends.filter { seen.insert($0).inserted }
    }
}

extension RegexSyntax {
    /// The characters that a match can start with. Nil unless every match takes a character, and there is at most one
    /// match at any place. Only then does it not matter in which order an engine tries things.
    fileprivate var openingIfUnambiguous: ScalarSet? {
        let parts = if case .sequence(let parts) = self { parts } else { [self] }
        var opening = ScalarSet()
        var mayBeEmpty = true
        for part in parts.reversed() {
            switch part {
            case .set(let set):
                opening = set
                mayBeEmpty = false
            case .repeated(.set(let set), let min, let max, let possessive):
                guard possessive || min == max || !mayBeEmpty && set.isDisjoint(with: opening) else { return nil }
                opening = min == 0 ? opening.union(set) : set
                mayBeEmpty = mayBeEmpty && min == 0
            default: return nil
            }
        }
        return mayBeEmpty ? nil : opening
    }
}
