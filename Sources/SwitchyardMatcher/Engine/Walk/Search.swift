/// The complete search, which goes on where a `Walk` cannot. It visits each node at most once, since a node's place in
/// the tree fixes which segments it looks at, and skips every subtree that cannot beat what it has.
struct Search {
    /// Everything that matches, for `matches` and for the list of allowed methods.
    struct Collected {
        var ranks: [(rank: Rank, isOtherSlash: Bool)] = []
        var otherMethods: Set<MethodID> = []
    }

    private let tree: TreeHandle
    private(set) var url: DecodedURL
    private let method: MethodID
    private let schemeBlock: UInt32
    private let collected: UnsafeMutablePointer<Collected>?
    private var budget: WorkBudget

    private var best: Rank = .none
    /// The best rank whose test ran out of budget. That route might match, so no route ranked after it may win.
    private(set) var cutoff: Rank = .none
    /// Only ranks below this are still of interest.
    private var limit: Rank = .none
    private var sawOtherMethod: Bool = false

    var winner: Rank { best < cutoff ? best : .none }
    /// Why there is no winner.
    var failure: Failure { cutoff < best ? .tooMuchWork : sawOtherMethod ? .otherMethod : .notFound }

    @inline(__always)
    init(
        _ tree: TreeHandle, url: DecodedURL, method: MethodID, schemeBlock: UInt32 = 0,
        budget: WorkBudget = WorkBudget(), collecting collected: UnsafeMutablePointer<Collected>? = nil
    ) {
        self.tree = tree
        self.url = url
        self.method = method
        self.schemeBlock = schemeBlock
        self.budget = budget
        self.collected = collected
    }

    /// Searches the URL as written, and then with the other slash if the table allows that.
    @inline(__always)
    mutating func finish(after walk: Walk, cell: AnswerCell = .undecided) {
        guard !cell.isWinner else {
            best = cell.rank
            return
        }
        run(after: walk)
        if tree.header.isLenient { tryOtherSlash() }
    }

    /// Becomes the search with the other slash, if that is called for and does better.
    @inline(never)
    private mutating func tryOtherSlash() {
        guard best <= cutoff, winner == .none || tree.header.rankedVariants[Int(winner.place)].spansSegments,
            let otherURL = url.withOtherSlash()
        else { return }
        var other = Search(
            tree, url: otherURL, method: method, schemeBlock: schemeBlock, budget: budget, collecting: collected)
        other.run(after: .notStarted)
        // An unfinished test that could have beaten the path as written counts too, and makes the answer a refusal.
        if min(other.best, other.cutoff) < winner || winner == .none && other.sawOtherMethod { self = other }
    }

    /// Goes on from where a walk stopped.
    @inline(never)
    private mutating func run(after walk: Walk) {
        let tree = tree
        var next: NodeID = walk.node
        if walk.stop != .stuck {
            let detail: UnsafePointer<NodeDetail> = tree.detail(walk.node)
            if detail.pointee.firstLeaf != 0 { arrive(at: walk.node, in: tree) }
            next = detail.pointee.bestLater < limit ? detail.pointee.resume : .none
        }
        while next != .none {
            let detail: UnsafePointer<NodeDetail> = tree.detail(next)
            next = detail.pointee.best < limit ? visit(next, in: tree) : .none
            if next == .none, detail.pointee.bestLater < limit { next = detail.pointee.resume }
        }
    }

    /// Returns the first child to try, or `.none`.
    @_transparent
    private mutating func visit(_ node: NodeID, in tree: TreeHandle) -> NodeID {
        let detail: UnsafePointer<NodeDetail> = tree.detail(node)
        let role = detail.pointee.role
        if role == .backward {
            // The host and at least one segment for the spanning parameter come before the one that it looks at.
            let index: Int = url.segmentCount &+ Int(detail.pointee.segments.last) &- 1
            let child = index >= 2 ? tree.firstChild(of: node, for: url[index]) : detail.pointee.firstAlternative
            // Finding the child costs less than a regex, and usually rules the node out.
            return child != .none && passesEdge(of: node, in: tree) ? child : .none
        }
        guard passesEdge(of: node, in: tree) else { return .none }
        if role == .forward {
            let index: Int = node == .root ? 0 : Int(detail.pointee.segments.last) &+ 1
            if index < url.segmentCount { return tree.firstChild(of: node, for: url[index]) }
        } else if role != .terminal {
            return sortedChild(of: node)
        }
        if detail.pointee.firstLeaf != 0 { arrive(at: node, in: tree) }
        return .none
    }

    @_transparent
    private mutating func passesEdge(of node: NodeID, in tree: TreeHandle) -> Bool {
        let detail: UnsafePointer<NodeDetail> = tree.detail(node)
        let edge = detail.pointee.edge
        if edge == .literal { return true }
        if edge == .always { return detail.pointee.role != .terminal || url[detail.pointee.segments] != nil }
        guard let text = url[detail.pointee.segments] else { return false }
        if edge == .plain { return text.count > 0 }
        if tree.program(of: node, matches: text, budget: &budget) { return true }
        if budget.isExhausted { distrust(from: detail.pointee.best) }
        return false
    }

    /// The first child to try of a node that only sorts programs, or `.none`.
    @inline(never)
    private mutating func sortedChild(of node: NodeID) -> NodeID {
        let detail: UnsafePointer<NodeDetail> = tree.detail(node)
        if detail.pointee.role == .group { return detail.pointee.firstAlternative }
        guard let whole = url[detail.pointee.segments] else { return .none }
        if detail.pointee.role == .byAutomaton {
            if budget.spend(2 &* whole.count) { return tree.child(of: node, accepting: whole) }
            distrust(from: detail.pointee.best)
            return .none
        }
        let length: Int = detail.pointee.length
        guard length <= whole.count else { return .none }
        let start: Int = detail.pointee.role == .byPrefix ? 0 : whole.count - length
        return tree.firstChild(of: node, for: whole.part(start, start + length))
    }

    @inline(__always)
    private mutating func distrust(from rank: Rank) {
        cutoff = min(cutoff, rank)
        limit = min(limit, rank)
    }

    /// Takes the best of the routes that end at a node.
    @inline(__always)
    private mutating func arrive(at node: NodeID, in tree: TreeHandle) {
        let cell = tree.answer(inRow: tree.node(node).pointee.answers &+ schemeBlock, method: method)
        guard cell.hasRank, collected == nil else { return visitLeaves(of: node) }
        best = min(best, cell.rank)
        limit = min(limit, cell.rank)
    }

    @inline(never)
    private mutating func visitLeaves(of node: NodeID) {
        var index = Int(tree.detail(node).pointee.firstLeaf)
        while case let leaf = tree.header.leaves[index], leaf.rank < limit {
            visit(leaf)
            // No later leaf can beat one that has just set the limit.
            if leaf.isLast || leaf.rank == limit { return }
            index &+= 1
        }
    }

    @inline(__always)
    private mutating func visit(_ leaf: Leaf) {
        let acceptsMethod: Bool = leaf.method.accepts(method)
        guard acceptsMethod || !sawOtherMethod || collected != nil else { return }
        guard leaf.requirement == 0 || meetsRequirement(of: leaf) else { return }
        if acceptsMethod { best = min(best, leaf.rank) } else { sawOtherMethod = true }
        if collected == nil { limit = min(limit, best) } else { collect(leaf, acceptsMethod: acceptsMethod) }
    }

    @inline(never)
    private mutating func meetsRequirement(of leaf: Leaf) -> Bool {
        if tree.header.requirements[Int(leaf.requirement)].isMet(by: url, budget: &budget) { return true }
        if budget.isExhausted { distrust(from: leaf.rank) }
        return false
    }

    @inline(never)
    private mutating func collect(_ leaf: Leaf, acceptsMethod: Bool) {
        if acceptsMethod {
            collected?.pointee.ranks.append((leaf.rank, url.notes.contains(.isOtherSlash)))
        } else {
            collected?.pointee.otherMethods.insert(leaf.method)
        }
    }
}

extension TreeHandle {
    /// The literal child for this text, or else the first alternative.
    @inline(__always)
    fileprivate func firstChild(of node: NodeID, for text: Bytes) -> NodeID {
        if detail(node).pointee.hasLiterals {
            let literal: NodeID = child(of: node, literal: text)
            if literal != .none { return literal }
            if _slowPath(header.ignoresCase), let literal = child(of: node, lowercasing: text) { return literal }
        }
        return detail(node).pointee.firstAlternative
    }
}
