/// Words in sorted order, read as a trie. A member is the place that a word had in the list given.
///
/// A node is a range of the words, so the trie takes no memory of its own.
struct WordIndex {
    /// The words that share their first `depth` symbols.
    struct Node: Hashable {
        fileprivate let range: Range<Int>
        let depth: Int
    }

    private let words: [Word]
    private let members: [Int]

    init(_ unsorted: [Word]) {
        members = unsorted.indices.sorted { unsorted[$0].lexicographicallyPrecedes(unsorted[$1]) }
        words = members.map { unsorted[$0] }
    }

    var root: Node { Node(range: words.indices, depth: 0) }

    func child(of node: Node, at symbol: Symbol) -> Node? {
        children(of: node, from: symbol).first { _ in true }.flatMap { $0.symbol == symbol ? $0.node : nil }
    }

    /// The children whose symbol is at least `least`, in order.
    func children(of node: Node, from least: Symbol) -> some Sequence<(symbol: Symbol, node: Node)> {
        let first = boundary(in: node.range) { $0.count > node.depth && $0[node.depth] >= least }
        return sequence(state: first) { start in
            guard start < node.range.upperBound else { return nil }
            let symbol = words[start][node.depth]
            let end = boundary(in: start..<node.range.upperBound) { $0[node.depth] > symbol }
            defer { start = end }
            return (symbol, Node(range: start..<end, depth: node.depth + 1))
        }
    }

    func members(under node: Node) -> ArraySlice<Int> { members[node.range] }

    func members(endingAt node: Node) -> ArraySlice<Int> {
        members[node.range.lowerBound..<boundary(in: node.range) { $0.count > node.depth }]
    }

    /// The members that start with `word`, or that it starts with.
    func members(agreeingWith word: Word) -> [ArraySlice<Int>] {
        var node = root
        var lists: [ArraySlice<Int>] = []
        for symbol in word {
            let ending = members(endingAt: node)
            if !ending.isEmpty { lists.append(ending) }
            guard let next = child(of: node, at: symbol) else { return lists }
            node = next
        }
        return lists + [members(under: node)]
    }

    /// The first place whose word passes a test that all later words pass too.
    private func boundary(in range: Range<Int>, _ isPast: (Word) -> Bool) -> Int {
        guard !range.isEmpty, !isPast(words[range.lowerBound]) else { return range.lowerBound }
        guard isPast(words[range.upperBound - 1]) else { return range.upperBound }
        var low = range.lowerBound + 1
        var high = range.upperBound - 1
        while low < high {
            let middle = (low + high) / 2
            if isPast(words[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
