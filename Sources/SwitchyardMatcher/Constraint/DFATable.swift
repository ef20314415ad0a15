import SwitchyardRegex

/// A deterministic finite automaton (DFA), which tells in one step a character which of some regexes accept a whole
/// value. State 0 is the one that nothing leaves.
struct DFATable {
    /// Every ASCII character, and 128 for all the others.
    static var symbols: ClosedRange<UInt8> { 0...128 }

    /// The column for each symbol. Those that every position treats alike share one.
    private let columns: [Int]
    let width: Int
    /// For each state, the next for each column.
    private(set) var cells: [UInt16] = []
    /// For each state, the numbers of the regexes that accept a value which ends there, in order.
    private(set) var accepted: [[Int]] = []
    private(set) var start: Int = 1

    var states: Range<Int> { accepted.indices }

    /// The column for a byte of decoded text.
    func column(of byte: UInt8) -> Int { columns[Int(byte == .escapedSlash ? .slash : min(byte, 128))] }

    func state(after state: Int, _ byte: UInt8) -> Int { Int(cells[state * width + column(of: byte)]) }

    /// The tests for the letters and for the separators of a regex that takes words with one separator between them,
    /// such as `[a-z0-9]+(?:-[a-z0-9]+)*`. None for any other regex.
    var wordClasses: [(UInt8) -> Bool] {
        let inWord = 3 - start
        guard states.count == 3, start != 0, accepted[start].isEmpty, accepted[inWord] == [0],
            state(after: inWord, 128) != start,
            Self.symbols.allSatisfy({ state(after: start, $0) == (state(after: inWord, $0) == inWord ? inWord : 0) })
        else { return [] }
        return [inWord, start].map { target in { state(after: inWord, $0) == target } }
    }

    /// The smallest automaton for one regex. Nil if it would be large, or if the regex has a possessive repeat that
    /// cannot be proved to mean the same as a greedy one.
    init?(_ syntax: RegexSyntax) {
        func table(_ reading: PositionGraph.Reading) -> DFATable? {
            PositionGraph([syntax], reading: reading).flatMap { DFATable($0, stateLimit: 300, workLimit: 200_000) }
        }
        guard let generous = table(.generous) else { return nil }
        self = generous
        guard !syntax.hasPossessiveRepeat || table(.cautious).map(acceptsTheSame) == true else { return nil }
        mergeEqualStates()
    }

    /// One automaton for several regexes, whose possessive repeats are read as greedy. Nil if it would be far larger
    /// than they are.
    init?(siblings: [RegexSyntax]) {
        guard let graph = PositionGraph(siblings, reading: .generous) else { return nil }
        let stateLimit = min(256 + 2 * graph.edges.count, Int(UInt16.max))
        self.init(graph, stateLimit: stateLimit, workLimit: 50_000 + 200 * graph.edges.count)
    }

    /// Each state stands for a set of the graph's positions.
    private init?(_ graph: PositionGraph, stateLimit: Int, workLimit: Int) {
        let sets = Set(graph.edges.joined().map(\.set))
        let (columns, examples) = Self.columns(for: sets)
        self.columns = columns
        width = examples.count
        let columnsOfSet = Dictionary(
            uniqueKeysWithValues: sets.map { set in (set, examples.indices.filter { set.contains(examples[$0]) }) })
        let edges = graph.edges.map { $0.map { (target: $0.target, columns: columnsOfSet[$0.set] ?? []) } }

        var subsets: [[Int]] = [[], graph.starts]
        var numbers = KeyTable()
        for subset in subsets { _ = numbers.number(of: subset) }
        var targets = [[Int]](repeating: [], count: width)
        var work = 0
        while accepted.count < subsets.count {
            let positions = subsets[accepted.count]
            accepted.append(positions.compactMap { graph.endings[$0] })
            accepted[accepted.count - 1].sortWithoutRepeats()
            for position in positions {
                for edge in edges[position] {
                    work += edge.columns.count
                    for column in edge.columns { targets[column].append(edge.target) }
                }
            }
            for column in targets.indices {
                targets[column].sortWithoutRepeats()
                let number = targets[column].isEmpty ? 0 : numbers.number(of: targets[column])
                if number == subsets.count { subsets.append(targets[column]) }
                targets[column].removeAll(keepingCapacity: true)
                cells.append(UInt16(clamping: number))
            }
            guard subsets.count <= stateLimit, work <= workLimit else { return nil }
        }
    }

    /// The column for each symbol, and a symbol for each column.
    private static func columns(for sets: Set<ScalarSet>) -> (columns: [Int], examples: [UInt8]) {
        var columns = [Int](repeating: 0, count: symbols.count)
        var examples: [UInt8] = [0]
        for set in sets {
            var halves = [Int?](repeating: nil, count: 2 * examples.count)
            examples.removeAll(keepingCapacity: true)
            for symbol in symbols {
                let half = 2 * columns[Int(symbol)] + (set.contains(symbol) ? 1 : 0)
                let column = halves[half] ?? examples.count
                if column == examples.count { examples.append(symbol) }
                halves[half] = column
                columns[Int(symbol)] = column
            }
        }
        return (columns, examples)
    }

    private func acceptsTheSame(as other: DFATable) -> Bool {
        var pending = [(own: start, other: other.start)]
        var isSeen = [Bool](repeating: false, count: states.count * other.states.count)
        while let pair = pending.popLast() {
            guard accepted[pair.own] == other.accepted[pair.other] else { return false }
            for symbol in Self.symbols {
                let next = (own: state(after: pair.own, symbol), other: other.state(after: pair.other, symbol))
                let index = next.own * other.states.count + next.other
                if !isSeen[index] { pending.append(next) }
                isSeen[index] = true
            }
        }
        return true
    }

    /// Splits the states into ever finer groups, until those of a group behave alike. A long chain of states takes a
    /// round for each and gains nothing, so after a few rounds the table is left as it is.
    private mutating func mergeEqualStates() {
        var groups: [UInt16] = accepted.map { $0.isEmpty ? 0 : 1 }
        var groupCount = 0
        for _ in 0..<12 {
            var numbers = KeyTable()
            var examples: [Int] = []
            var signature = [UInt16](repeating: 0, count: width + 1)
            groups = states.map { state in
                signature[width] = groups[state]
                for column in 0..<width { signature[column] = groups[Int(cells[state * width + column])] }
                let number = numbers.number(of: signature)
                if number == examples.count { examples.append(state) }
                return UInt16(number)
            }
            if examples.count == states.count { return }
            if examples.count == groupCount {
                cells = examples.flatMap { cells[$0 * width..<($0 + 1) * width].map { groups[Int($0)] } }
                accepted = examples.map { accepted[$0] }
                start = Int(groups[start])
                return
            }
            groupCount = examples.count
        }
    }
}

extension [Int] {
    fileprivate mutating func sortWithoutRepeats() {
        guard count > 1 else { return }
        sort()
        var previous: Int?
        removeAll { number in
            defer { previous = number }
            return number == previous
        }
    }
}

extension ScalarSet {
    /// Whether a byte of decoded text can belong to a member.
    func containsByte(_ byte: UInt8) -> Bool { contains(byte == .escapedSlash ? .slash : byte) }
}
