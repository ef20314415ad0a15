/// Lays a draft tree out in its final arrays. One pass from the bottom up gathers the best ranks and sizes, and one
/// from the top down places the nodes and threads them.
struct TreeLayout {
    private struct TooLarge: Error, CustomStringConvertible {
        let byteCount: Int

        var description: String { "the route table needs \(byteCount) bytes, and the limit is 4 GiB; split it" }
    }

    /// What is worked out about one draft.
    private struct Facts {
        var best: Rank = .none
        var choice: SlotChoice = SlotChoice()
        var leafCount: UInt32 = 0
        var firstLeaf: UInt32 = 0
        var id: NodeID = .root
        /// The lengths of path that can match at or below this draft, and those that resuming from it can match.
        var lengths: PathLengths = PathLengths()
        var laterLengths: PathLengths = PathLengths()
    }

    /// What is left to try after a node.
    private struct Later {
        var resume: NodeID = .none
        var best: Rank = .none
        var lengths: PathLengths = PathLengths()

        mutating func prepend(_ alternative: Facts) {
            resume = alternative.id
            best = min(best, alternative.best)
            lengths.formUnion(alternative.lengths)
        }
    }

    private let draft: DraftTree
    private let topDown: [UInt32]
    private let sorters: [Int: SiblingSorters.Sorter]
    private let programs: [Program]
    private let requirements: [Requirement]
    private let options: TreeOptions
    private let arena: Arena
    private var facts: [Facts]
    private var rows: AnswerRows
    private let nodeCount: Int
    private var nextFree: NodeID = NodeID.root.advanced(by: 1)
    private let nodes: UnsafeMutableRawPointer
    private let details: UnsafeMutableRawPointer
    private let leaves: UnsafeMutablePointer<Leaf>
    private let rankedVariants: UnsafeMutablePointer<RankedVariant>
    private let plans: UnsafeMutablePointer<CapturePlan.Reference>
    private let rankCount: Int
    private let overflow: UnsafeMutableBufferPointer<OverflowEntry>
    private var alternatives: [Int] = []

    init(
        _ draft: DraftTree, sorters: [Int: SiblingSorters.Sorter], endings: [TreeCompiler.Ending], ranks: [Rank],
        programs: [Program],
        requirements: [Requirement], options: TreeOptions, in arena: Arena
    ) throws {
        self.draft = draft
        topDown = draft.topDown
        self.sorters = sorters
        self.programs = programs
        self.requirements = requirements
        plans = arena.allocate(CapturePlan.Reference.self, count: endings.count)
        rankCount = endings.count
        self.options = options
        self.arena = arena
        rows = AnswerRows(endings: endings, requirements: requirements, isLenient: options.isLenient)
        facts = Array(largeRepeating: Facts(), count: draft.drafts.count)
        for index in endings.indices {
            let node: Int = Int(endings[index].draft)
            facts[node].best = min(facts[node].best, ranks[index])
            facts[node].leafCount += 1
            let segments: SegmentRange = draft.drafts[node].segments
            facts[node].lengths =
                draft.drafts[node].label.role == .terminal ? .atLeast(segments.first) : .exactly(segments.last)
        }
        let sizes: (nodes: Int, overflow: Int) = Self.measure(draft, topDown: topDown, into: &facts)
        nodeCount = sizes.nodes
        let byteCount: Int = 2 * nodeCount * Int(NodeID.stride) + draft.literals.count
        guard UInt64(byteCount) < 1 << 32 else { throw TooLarge(byteCount: byteCount) }

        let nodeBytes: Int = nodeCount * Int(NodeID.stride)
        nodes =
            UnsafeMutableRawPointer(arena.allocate(UInt8.self, count: SegmentKey.rampSize + nodeBytes))
            + SegmentKey.rampSize
        details = UnsafeMutableRawPointer(arena.allocate(UInt8.self, count: nodeBytes))
        nodes.initializeMemory(as: Node.self, repeating: Node(), count: nodeCount)
        details.initializeMemory(as: NodeDetail.self, repeating: NodeDetail(), count: nodeCount)
        let overflowCount: Int = 1 << (Int.bitWidth - (2 * sizes.overflow).leadingZeroBitCount)
        overflow = UnsafeMutableBufferPointer(
            start: arena.allocate(OverflowEntry.self, count: overflowCount), count: overflowCount)
        overflow.initialize(repeating: OverflowEntry())
        leaves = arena.allocate(Leaf.self, count: endings.count + 1)
        leaves.initialize(to: Leaf(rank: .none, requirement: 0, method: .any))
        rankedVariants = arena.allocate(RankedVariant.self, count: endings.count)
        for index in endings.indices {
            let ending: TreeCompiler.Ending = endings[index]
            facts[Int(ending.draft)].firstLeaf -= 1
            leaves[Int(facts[Int(ending.draft)].firstLeaf)] = Leaf(
                rank: ranks[index], requirement: ending.requirement, method: ending.method)
            plans[Int(ranks[index].place)] = ending.plan
            rankedVariants[Int(ranks[index].place)] = RankedVariant(
                route: ending.route, spansSegments: draft.drafts[Int(ending.draft)].label.role == .terminal)
        }
    }

    /// Counts the nodes. It sets each `firstLeaf` to the end of the draft's leaves, which are then filled in backwards.
    private static func measure(_ draft: DraftTree, topDown: [UInt32], into facts: inout [Facts]) -> (
        nodes: Int, overflow: Int
    ) {
        var sizes: (nodes: Int, overflow: Int) = (Int(NodeID.root.offset / NodeID.stride) + 1, 0)
        var leafEnd: UInt32 = 1
        var chooser: SlotChooser = SlotChooser()
        var hashes: [UInt64] = []
        for index in topDown.reversed().lazy.map(Int.init) {
            hashes.removeAll(keepingCapacity: true)
            for child in draft.children(of: index) {
                let label: DraftTree.Label = draft.drafts[child].label
                if label.edge == .literal {
                    hashes.append(label.key.hash)
                } else {
                    sizes.nodes += 1
                }
                facts[index].best = min(facts[index].best, facts[child].best)
                facts[index].lengths.formUnion(facts[child].lengths)
            }
            if !hashes.isEmpty {
                let choice: SlotChoice = chooser.choose(for: hashes)
                facts[index].choice = choice
                sizes.nodes += choice.slotCount + Int(choice.collisions)
                sizes.overflow += Int(choice.collisions)
            }
            leafEnd += facts[index].leafCount
            facts[index].firstLeaf = leafEnd
        }
        return sizes
    }

    mutating func tree(uncommonMethods: [Bytes], runsRegexes: Bool) -> Tree {
        let ramp = (nodes - SegmentKey.rampSize).assumingMemoryBound(to: UInt8.self)
        for index in 0..<SegmentKey.rampSize { ramp[index] = index < 9 ? 0 : .max }
        for marker in [NodeID.deadEnd, .crowded] {
            node(marker).pointee.otherwise = marker
            node(marker).pointee.shortestUnchecked = Node.Check.general
        }
        place(0, at: .root, later: Later())
        for index in topDown { complete(Int(index)) }
        assert(nextFree.offset / NodeID.stride == nodeCount)
        let hostless: Int? = hostlessStart()
        let literalPaths = draft.literalPaths(from: hostless) {
            facts[$0].leafCount > 0 ? node(facts[$0].id).pointee.answers : nil
        }
        let tree = Tree(
            nodes: nodes, answers: arena.buffer(of: rows.answers),
            columns: arena.store(contentsOf: rows.columns(uncommonCount: uncommonMethods.count)),
            plans: UnsafeBufferPointer(start: plans, count: rankCount),
            literalPaths: TextIndex(literalPaths, in: arena),
            literalOpening: literalPaths.isEmpty ? 0 : .slash,
            hostlessStart: hostless.map { facts[$0].id } ?? .none, isLenient: options.isLenient,
            runsRegexes: runsRegexes,
            usesStringWords: options.usesStringWords && !options.ignoresCase, ignoresCase: options.ignoresCase,
            schemes: TextIndex(rows.schemeBlocks, in: arena),
            marks: Marks(findsDots: options.checksValues && (0..<rankCount).contains { !plans[$0].slots.isEmpty }),
            dotFilter: DotFilter(programs: programs, in: arena), checksValues: options.checksValues,
            rankedVariants: UnsafeBufferPointer(start: rankedVariants, count: rankCount),
            uncommonMethods: arena.buffer(of: uncommonMethods), details: details, nodeCount: nodeCount,
            leaves: UnsafeBufferPointer(start: leaves, count: rankCount + 1),
            literals: draft.literals.withBytes(arena.copy), programs: arena.buffer(of: programs),
            requirements: arena.buffer(of: requirements), overflow: UnsafeBufferPointer(overflow))
        func brokenInvariant() -> Int? {
            withUnsafePointer(to: tree) { TreeHandle($0).brokenInvariant(rowLength: Int(rows.undecidedRow)) }
        }
        assert(brokenInvariant() == nil, "the compiled tree breaks invariant \(brokenInvariant() ?? 0)")
        return tree
    }

    private func node(_ id: NodeID) -> UnsafeMutablePointer<Node> {
        (nodes + Int(id.offset)).assumingMemoryBound(to: Node.self)
    }

    private func detail(_ id: NodeID) -> UnsafeMutablePointer<NodeDetail> {
        (details + Int(id.offset)).assumingMemoryBound(to: NodeDetail.self)
    }

    private mutating func allocate(_ count: Int) -> NodeID {
        defer { nextFree = nextFree.advanced(by: count) }
        return nextFree
    }

    /// Writes what a node's parent knows about it.
    @inline(__always)
    private mutating func place(_ index: Int, at id: NodeID, later: Later) {
        let label: DraftTree.Label = draft.drafts[index].label
        facts[index].id = id
        let detail: UnsafeMutablePointer<NodeDetail> = detail(id)
        detail.pointee.best = facts[index].best
        detail.pointee.resume = later.resume
        detail.pointee.bestLater = later.best
        facts[index].laterLengths = later.lengths
        detail.pointee.payload = draft.drafts[index].payload
        detail.pointee.segments = draft.drafts[index].segments
        detail.pointee.length = Int(label.length)
        detail.pointee.edge = label.edge
        detail.pointee.role = label.role
        switch label.edge {
        case .literal:
            node(id).pointee.key = label.key
            node(id).pointee.shortestUnchecked = label.length < SegmentKey.longLength ? 0 : Node.Check.longLiteral
        case .plain: node(id).pointee.shortestUnchecked = Int8(SegmentKey.cappedSpan(length: 1))
        case .program:
            let summary = programs[Int(draft.drafts[index].payload)].summary(isForward: label.role == .forward)
            node(id).pointee.key = summary.key
            node(id).pointee.shortestUnchecked = summary.shortestUnchecked
        case .always: break
        }
        if label.role != .forward, label.edge != .program { node(id).pointee.shortestUnchecked = Node.Check.general }
    }

    /// Places the children of a node that has been placed, and gives it its leaves and answers.
    private mutating func complete(_ index: Int) {
        let id: NodeID = facts[index].id
        var later: Later = later(than: index)
        completeLeaves(index)
        if draft.drafts[index].label.role == .byAutomaton, let sorter = sorters[index] {
            return placeMembers(of: sorter, below: id, later: later)
        }

        let hasLiterals: Bool = gatherAlternatives(of: index)
        let first: NodeID = allocate(alternatives.count)
        for position in alternatives.indices.reversed() {
            let child: NodeID = first.advanced(by: position)
            place(alternatives[position], at: child, later: later)
            node(child).pointee.otherwise = child
            detail(child).pointee.resumesAtSibling = position + 1 < alternatives.count
            later.prepend(facts[alternatives[position]])
        }
        if !alternatives.isEmpty { detail(id).pointee.firstAlternative = first }
        let isFinal: Bool = later.lengths.isDisjoint(with: .atLeast(draft.drafts[index].segments.last + 1))
        let otherwise: NodeID = !alternatives.isEmpty ? first : isFinal ? .none : .deadEnd
        // Without literals, the node that every segment goes to serves as the table's one slot.
        node(id).pointee.children = otherwise
        if hasLiterals { placeLiterals(of: index, otherwise: otherwise, later: later) }
    }

    /// A member resumes at its fallback, and so skips the siblings that cannot accept the same segment.
    private mutating func placeMembers(of sorter: SiblingSorters.Sorter, below id: NodeID, later afterAll: Later) {
        let first = allocate(sorter.members.count)
        node(id).pointee.key = SegmentKey(address: sorter.dfa)
        node(id).pointee.shortestUnchecked = Node.Check.sorter
        node(id).pointee.children = first
        for number in sorter.members.indices.reversed() {
            var later = afterAll
            if let fallback = sorter.fallbacks[number] {
                later = self.later(than: sorter.members[fallback])
                later.prepend(facts[sorter.members[fallback]])
            }
            place(sorter.members[number], at: first.advanced(by: number), later: later)
        }
    }

    private func later(than index: Int) -> Later {
        let detail: NodeDetail = detail(facts[index].id).pointee
        return Later(resume: detail.resume, best: detail.bestLater, lengths: facts[index].laterLengths)
    }

    /// Leaves out those of the parent's `alternatives` that cannot accept the literal.
    private func later(thanLiteral child: Int, of parent: Int) -> Later {
        var later: Later = later(than: parent)
        for alternative in alternatives.reversed()
        where draft.withText(of: child, { draft.mayAccept(alternative, literal: $0, programs: programs) }) {
            later.prepend(facts[alternative])
        }
        return later
    }

    /// Fills `alternatives`, best first but with any host last, and returns whether there are literals too.
    @inline(__always)
    private mutating func gatherAlternatives(of index: Int) -> Bool {
        alternatives.removeAll(keepingCapacity: true)
        for child in draft.children(of: index) {
            if draft.drafts[child].label.edge != .literal { alternatives.append(child) }
        }
        if alternatives.count > 1 {
            func order(_ child: Int) -> Rank {
                let label: DraftTree.Label = draft.drafts[child].label
                return label.edge == .always && label.role == .forward ? .none : facts[child].best
            }
            alternatives = alternatives.sorted { order($0) < order($1) }
        }
        return alternatives.count < draft.drafts[index].childCount
    }

    private mutating func placeLiterals(of index: Int, otherwise: NodeID, later: Later) {
        let id: NodeID = facts[index].id
        let choice: SlotChoice = facts[index].choice
        let table: NodeID = allocate(choice.slotCount)
        let isPruned: Bool = draft.drafts[index].label.role == .forward && (1...32).contains(alternatives.count)
        node(id).pointee.children = table
        node(id).pointee.multiplier = choice.multiplier
        node(id).pointee.shift = choice.shift
        detail(id).pointee.hasLiterals = true
        for slot in 0..<choice.slotCount { node(table.advanced(by: slot)).pointee.otherwise = otherwise }

        for child in draft.children(of: index) {
            let label: DraftTree.Label = draft.drafts[child].label
            if label.edge == .literal {
                var slot: NodeID = table.advanced(by: choice.slot(for: label.key.hash))
                if detail(slot).pointee.edge == .literal {
                    node(slot).pointee.otherwise = .crowded
                    slot = allocate(1)
                    var entry: Int = Int(
                        truncatingIfNeeded: draft.withText(of: child) { $0.hash(seed: UInt64(id.offset)) })
                    while overflow[entry & (overflow.count - 1)].child != .none { entry &+= 1 }
                    overflow[entry & (overflow.count - 1)] = OverflowEntry(parent: id, child: slot)
                }
                place(child, at: slot, later: isPruned ? self.later(thanLiteral: child, of: index) : later)
            }
        }
    }

    @inline(__always)
    private mutating func completeLeaves(_ index: Int) {
        let id: NodeID = facts[index].id
        // A path that ends here has a known length, which may rule out all that is left to try.
        let isFinal: Bool =
            detail(id).pointee.role == .forward
            && facts[index].laterLengths.isDisjoint(with: .exactly(draft.drafts[index].segments.last))
        let bestLater: Rank = isFinal ? .none : detail(id).pointee.bestLater
        var own: UnsafeMutableBufferPointer<Leaf> = UnsafeMutableBufferPointer(
            start: leaves + Int(facts[index].firstLeaf), count: Int(facts[index].leafCount))
        // In a lenient table, a spanning route may lose to a match of the path with the other slash.
        let mayYield: Bool = options.isLenient && detail(id).pointee.role == .terminal
        node(id).pointee.answers = own.isEmpty && bestLater == .none ? AnswerRows.missRow : rows.undecidedRow
        guard !own.isEmpty else { return }
        if own.count > 1 { own.sort { $0.rank < $1.rank } }
        own[own.count - 1].isLast = true
        detail(id).pointee.firstLeaf = facts[index].firstLeaf
        node(id).pointee.answers = rows.addRow(for: own, bestLater: mayYield ? Rank(place: 0) : bestLater, plans: plans)
    }

    /// The draft for any host, if no other child of the root can accept an empty host.
    private func hostlessStart() -> Int? {
        let children = Array(draft.children(of: 0))
        let anyHost = children.first {
            draft.drafts[$0].label.edge == .always && draft.drafts[$0].label.role == .forward
        }
        return children.contains { $0 != anyHost && draft.mayAccept($0, literal: .empty, programs: programs) }
            ? nil : anyHost
    }
}
