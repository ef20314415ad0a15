/// Several expressions side by side in one nondeterministic finite automaton (NFA), so that one walk follows them all.
///
/// It answers which words exist. The matcher's `DFA` does another job: it tests one value against one regex.
struct NFA {
    /// A state's index. The first few states are the accepting ones, one for each expression.
    typealias StateID = Int

    private struct State {
        /// The symbols that lead to `targets`. With no label, the targets are reached at once.
        var label: SymbolSet?
        var targets: [StateID]
        /// The expression that the state belongs to.
        var owner: Int
    }

    private struct TooLarge: Error {}

    private static let stateLimit: Int = 50_000

    private var states: [State]
    private var entries: [StateID] = []
    /// For each state, the number of the last closure that visited it.
    private var visits: [Int] = []
    private var closureCount: Int = 0

    /// Nil if counted repeats make the automaton too large.
    init?(_ expressions: [Expression]) {
        states = expressions.indices.map { State(label: nil, targets: [], owner: $0) }
        for (owner, expression) in expressions.enumerated() {
            guard let entry = try? add(expression, leadingTo: owner, owner: owner) else { return nil }
            entries.append(entry)
        }
        visits = Array(repeating: 0, count: states.count)
    }

    var labels: Set<SymbolSet> { Set(states.lazy.compactMap(\.label)) }

    mutating func start() -> [StateID] { closure(of: entries) }

    /// The sets of states that the symbols lead to while each of the first `count` expressions could still accept. Of
    /// the symbols that the current states cannot tell apart, only the first is followed.
    mutating func steps(from current: [StateID], over alphabet: Word, keepingFirst count: Int)
        -> [(symbol: Symbol, states: [StateID])]
    {
        let moves = current.compactMap { id in
            states[id].label.map { (label: $0, target: states[id].targets[0], owner: states[id].owner) }
        }
        let choices = alphabet.compactMap { symbol -> (symbol: Symbol, targets: [StateID])? in
            let isAlive = (0..<count).allSatisfy { owner in
                moves.contains { $0.owner == owner && $0.label.contains(symbol) }
            }
            return isAlive ? (symbol, moves.compactMap { $0.label.contains(symbol) ? $0.target : nil }) : nil
        }
        return choices.distinct(by: \.targets).map { ($0.symbol, closure(of: $0.targets)) }
    }

    /// Whether the first `count` expressions accept, and no other does.
    func accepts(_ current: [StateID], inExactlyFirst count: Int) -> Bool {
        current.prefix { $0 < entries.count }.elementsEqual(0..<count)
    }

    /// The labelled and accepting states that can be reached from `starts` without reading, sorted.
    private mutating func closure(of starts: [StateID]) -> [StateID] {
        var pending = starts
        closureCount += 1
        var reached: [StateID] = []
        while let id = pending.popLast() {
            guard visits[id] != closureCount else { continue }
            visits[id] = closureCount
            if states[id].label != nil || id < entries.count {
                reached.append(id)
            } else {
                pending += states[id].targets
            }
        }
        return reached.sorted()
    }

    private mutating func add(_ expression: Expression, leadingTo exit: StateID, owner: Int) throws -> StateID {
        switch expression {
        case .set(let set):
            return try add(State(label: set, targets: [exit], owner: owner))
        case .sequence(let parts):
            return try parts.reversed().reduce(exit) { try add($1, leadingTo: $0, owner: owner) }
        case .alternation(let parts):
            let targets = try parts.map { try add($0, leadingTo: exit, owner: owner) }
            return try add(State(label: nil, targets: targets, owner: owner))
        case .repeated(let part, let least, let most, _):
            var entry = exit
            if let most {
                for _ in 0..<max(most - least, 0) {
                    let once = try add(part, leadingTo: entry, owner: owner)
                    entry = try add(State(label: nil, targets: [once, exit], owner: owner))
                }
            } else {
                entry = try add(State(label: nil, targets: [exit], owner: owner))
                let again = try add(part, leadingTo: entry, owner: owner)
                states[entry].targets.append(again)
            }
            for _ in 0..<least {
                // The extra state makes even a repeat of nothing count against the limit.
                let once = try add(part, leadingTo: entry, owner: owner)
                entry = try add(State(label: nil, targets: [once], owner: owner))
            }
            return entry
        }
    }

    private mutating func add(_ state: State) throws -> StateID {
        guard states.count < Self.stateLimit else { throw TooLarge() }
        states.append(state)
        return states.count - 1
    }
}
