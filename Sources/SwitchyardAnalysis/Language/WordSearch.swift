/// The result of looking for an example.
enum SearchResult<Example> {
    case found(Example)
    /// It is proved that there is none.
    case impossible
    /// A limit, or a regex beyond the analysis, left the question open.
    case unknown

    var example: Example? { if case .found(let example) = self { example } else { nil } }
    var isImpossible: Bool { if case .impossible = self { true } else { false } }
    var isUnknown: Bool { if case .unknown = self { true } else { false } }

    func flatMap<Other>(_ next: (Example) -> SearchResult<Other>) -> SearchResult<Other> {
        switch self {
        case .found(let example): next(example)
        case .impossible: .impossible
        case .unknown: .unknown
        }
    }
}

/// Finds a word that some expressions all accept and others all reject.
enum WordSearch {
    /// What the real matcher makes of a proposed word.
    enum Verdict<Example> {
        case take(Example)
        /// The word is no example, and neither is any other word of these expressions.
        case ruleOut([Expression])
        /// The word is no example, and nothing follows for other words.
        case skip
    }

    /// How many automaton states one search may step through.
    private static let workLimit: Int = 4_000_000
    /// How many sets of states one search may visit.
    private static let nodeLimit: Int = 5000
    private static let roundLimit: Int = 256
    private static let skipLimit: Int = 8

    /// The symbols that examples are made of when there is a choice, best first.
    private static let readable: Word =
        Word(text: "xyzabcdefghijklmnopqrstuvw1234567890-_XYZABCDEFGHIJKLMNOPQRSTUVW.") + [.separator]
    private static let visible: Word = (readable + [0x21..<0x7F, 0x20..<0x21].joined().map(Symbol.init(code:))).distinct
    private static let controls: Word = [0x00..<0x20, 0x7F..<0x80].joined().map(Symbol.init(code:))

    /// A shortest word that is in all of `wanted` and in none of `unwanted`, made of readable symbols if possible.
    static func shortest(in wanted: [Expression], outside unwanted: [Expression] = []) -> SearchResult<Word> {
        guard var automaton = NFA(wanted + unwanted) else { return .unknown }
        let alphabet = representatives(for: automaton.labels)
        let result = explore(&automaton, wantedCount: wanted.count, alphabet: alphabet)
        guard let word = result.example, !word.allSatisfy(readable.contains) else { return result }
        // Symbols that a pattern has as text are as readable as any.
        let labels = automaton.labels
        let plain = alphabet.filter { readable.contains($0) || labels.contains(SymbolSet($0)) }
        guard !word.allSatisfy(plain.contains) else { return result }
        return .found(explore(&automaton, wantedCount: wanted.count, alphabet: plain).example ?? word)
    }

    /// Proposes words of all the languages until `judge` takes one. `judge` must test each word for real: where a
    /// language is not exact, a proposal may lie outside it.
    static func first<Example>(
        in languages: [Language], outside unwanted: [Expression] = [], judge: (Word) -> Verdict<Example>
    ) -> SearchResult<Example> {
        if !languages.allSatisfy(\.isExact), let example = refine(languages.map(\.lower), unwanted, judge).example {
            return .found(example)
        }
        return refine(languages.map(\.upper), unwanted, judge)
    }

    private static func refine<Example>(
        _ wanted: [Expression], _ unwanted: [Expression], _ judge: (Word) -> Verdict<Example>
    ) -> SearchResult<Example> {
        var unwanted = unwanted
        var skips = 0
        for _ in 0..<roundLimit where skips < skipLimit {
            let result = shortest(in: wanted, outside: unwanted)
            guard let word = result.example else { return result.isImpossible && skips == 0 ? .impossible : .unknown }
            switch judge(word) {
            case .take(let example):
                return .found(example)
            case .ruleOut(let more) where !more.allSatisfy(unwanted.contains):
                unwanted += more.filter { !unwanted.contains($0) }
            case .ruleOut, .skip:
                skips += 1
                unwanted.append(.word(word))
            }
        }
        return .unknown
    }

    /// One symbol for each group of symbols that all the labels treat alike.
    private static func representatives(for labels: Set<SymbolSet>) -> Word {
        var named: Set<Symbol> = []
        for label in labels { if case .only(let symbol) = label.nonASCII { named.insert(symbol) } }
        let unnamed = (0xE9...).lazy.compactMap { Unicode.Scalar($0 as UInt32) }.map(Symbol.init).filter {
            !named.contains($0)
        }
        let symbols = visible + named.sorted() + Word(unnamed.prefix(1)) + controls
        // Each label splits the groups in two. A group is known by its first symbol's place.
        var groups = symbols.map { _ in 0 }
        var firsts = [Int](repeating: 0, count: 2 * symbols.count)
        for label in labels {
            for index in firsts.indices { firsts[index] = -1 }
            for place in symbols.indices {
                let half = 2 * groups[place] + (label.contains(symbols[place]) ? 1 : 0)
                if firsts[half] < 0 { firsts[half] = place }
                groups[place] = firsts[half]
            }
        }
        return symbols.indices.filter { groups[$0] == $0 }.map { symbols[$0] }
    }

    /// Walks the sets of states breadth first.
    private static func explore(_ automaton: inout NFA, wantedCount: Int, alphabet: Word) -> SearchResult<Word> {
        var nodes: [(states: [NFA.StateID], parent: Int, symbol: Symbol)] = [(automaton.start(), 0, .separator)]
        var seen: Set<[NFA.StateID]> = [nodes[0].states]
        var work = 0
        var index = 0
        while index < nodes.count {
            let current = nodes[index].states
            if automaton.accepts(current, inExactlyFirst: wantedCount) {
                let trail = sequence(first: index) { nodes[$0].parent }.prefix { $0 != 0 }
                return .found(trail.map { nodes[$0].symbol }.reversed())
            }
            work += current.count * alphabet.count
            guard work < workLimit, index < nodeLimit else { return .unknown }
            for (symbol, next) in automaton.steps(from: current, over: alphabet, keepingFirst: wantedCount)
            where seen.insert(next).inserted {
                nodes.append((next, index, symbol))
            }
            index += 1
        }
        return .impossible
    }
}
