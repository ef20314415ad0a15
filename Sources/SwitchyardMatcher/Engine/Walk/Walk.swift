/// The usual walk: one step for each segment, to the literal child if there is one and else to the first alternative
/// that accepts it. It never goes back; where that is not enough it stops and says where `Search` must go on.
struct Walk {
    enum Stop: UInt8 {
        /// The walk has entered `node`. If the walk is over, the path ends there.
        case entered
        /// `node` takes all the rest of the path.
        case tookRest
        /// `node` is the next thing to try.
        case stuck
    }

    /// Decoded text that ends with its path. A slash comes before the host and before each segment.
    struct Text {
        /// Padded.
        let bytes: Bytes
        /// The same bytes, at least eight, from which keys are read. It is the caller's URL if that needs no decoding:
        /// a load from the fresh copy would stall if it straddled two of the stores that made it.
        let keys: UnsafeRawPointer
        /// Among the first 64 bytes. Bits past the end of the text are ignored.
        let slashes: UInt64
    }

    var node: NodeID
    var stop: Stop

    /// Leaves everything to the search.
    static var notStarted: Walk { Walk(node: .root, stop: .stuck) }

    init(node: NodeID, stop: Stop) {
        self.node = node
        self.stop = stop
    }

    /// Walks the host, unless it is nil and the tree has a `hostlessStart`, and then the path that has its first slash
    /// at `pathStart`. The end of each segment that it reaches goes to the workspace's bounds.
    @_transparent
    init(_ tree: TreeHandle, text: Text, host: Range<Int>?, pathStart: Int, workspace: Workspace) {
        let nodes = tree.header.nodes
        var current = UInt(tree.header.hostlessStart.offset)

        /// Returns the walk if it is over.
        @inline(__always)
        func step(after slash: Int, upTo end: Int) -> Walk? {
            let span = end &- slash
            var key = SegmentKey.masks(cappedSpan: span, nodes: nodes)
            // A short segment needs no head, and its mask also keeps that load inside the text.
            key.head &= text.keys.word(at: slash & Int(truncatingIfNeeded: key.head))
            key.head ^= UInt64(truncatingIfNeeded: span)
            key.tail &= text.word(endingAt: end)

            let parent = Self.node(current, in: nodes, of: tree)
            let slot =
                UInt(parent.pointee.children.offset) &+ UInt(bitPattern: parent.pointee.slot(for: key.hash))
                &* UInt(NodeID.stride)
            let candidate = Self.node(slot, in: nodes, of: tree)
            let difference = (candidate.pointee.key.head ^ key.head) | (candidate.pointee.key.tail ^ key.tail)
            // The next step starts from the slot at once, and does not wait for the keys to be compared. A parameter
            // without literals beside it is its own slot, so it takes the same side of this branch as a literal.
            var next = slot
            let otherwise = UInt(candidate.pointee.otherwise.offset)
            if _slowPath(Vector.opaque(Vector.select(ifZero: difference, slot, else: otherwise)) != slot) {
                next = Vector.opaque(otherwise)
            }

            let node = Self.node(next, in: nodes, of: tree)
            if _slowPath(UInt(bitPattern: span) < UInt(truncatingIfNeeded: node.pointee.shortestUnchecked)),
                !Self.shortValuePasses(node, segment: text.bytes.part(slash &+ 1, end))
            {
                let guess = NodeID(offset: UInt32(truncatingIfNeeded: next))
                let segment = text.bytes.part(slash &+ 1, end)
                var found = Self.quickStep(tree, to: guess, segment: segment)
                if _slowPath(found.offset < NodeID.root.offset) {
                    let careful = Self.carefulStep(
                        tree, from: NodeID(offset: UInt32(truncatingIfNeeded: current)), to: guess,
                        isRejected: found == .none, segment: segment, last: text.bytes.start + text.bytes.count,
                        budget: &workspace.budget)
                    guard careful.stop == .entered else { return careful }
                    found = careful.node
                }
                next = UInt(found.offset)
            }
            current = next
            return nil
        }

        if let host {
            current = UInt(NodeID.root.offset)
            if let over = step(after: host.lowerBound &- 1, upTo: host.upperBound) {
                self = over
                return
            }
        }
        var nextBound = workspace.bounds + SegmentBounds.pathStart + 1
        var slash = pathStart
        // Bit i of `ends` stands for the place `window + i`.
        var window = 0
        var ends = Vector.segmentEnds(slashes: text.slashes, remaining: text.bytes.count) & ~1 &<< pathStart
        while true {
            while ends != 0 {
                let end = window &+ ends.trailingZeroBitCount
                ends &= ends &- 1
                nextBound.pointee = UInt8(truncatingIfNeeded: end)
                nextBound = Vector.opaque(nextBound + 1)
                if let over = step(after: slash, upTo: end) {
                    self = over
                    return
                }
                slash = end
            }
            if _fastPath(slash == text.bytes.count) { break }
            (window, ends) = text.ends(after: slash)
        }
        self.init(node: NodeID(offset: UInt32(truncatingIfNeeded: current)), stop: .entered)
    }

    @inline(__always)
    func answer(_ tree: TreeHandle, method: MethodID, schemeBlock: UInt32) -> AnswerCell {
        stop == .stuck ? .undecided : tree.answer(inRow: tree.node(node).pointee.answers &+ schemeBlock, method: method)
    }

    @inline(__always)
    private static func node(_ offset: UInt, in nodes: UnsafeRawPointer, of tree: TreeHandle) -> UnsafePointer<Node> {
        assert(tree.holds(NodeID(offset: UInt32(offset))))
        return (nodes + Int(bitPattern: offset)).assumingMemoryBound(to: Node.self)
    }

    /// Whether the node is a constraint that one vector decides, and it accepts the segment.
    @inline(__always)
    private static func shortValuePasses(_ node: UnsafePointer<Node>, segment: Bytes) -> Bool {
        guard node.pointee.shortestUnchecked == Node.Check.narrowLanes, segment.count <= 16 else { return false }
        let lanes = node.pointee.key.address(of: ValueTest.self).pointee.lanes.unsafelyUnwrapped
        return lanes.pointee.accepts(short: segment, shortLengths: node.pointee.key.tail)
    }

    /// The commonest steps that need more than a comparison of keys. It takes so few arguments that the walk keeps its
    /// registers. Returns the node to enter, `.none` if the guess rejects the segment, or `.crowded` if it cannot tell.
    @inline(never)
    private static func quickStep(_ tree: TreeHandle, to guess: NodeID, segment: Bytes) -> NodeID {
        let node = tree.node(guess)
        let kind = node.pointee.shortestUnchecked
        if kind == Node.Check.narrowLanes || kind == Node.Check.test {
            guard let isAccepted = node.pointee.key.address(of: ValueTest.self).quickAnswer(for: segment) else {
                return .crowded
            }
            if isAccepted { return guess }
            // What a constraint rejects often goes to a plain parameter beside it.
            let detail = tree.detail(guess)
            let isPlainNext =
                detail.pointee.resumesAtSibling && tree.detail(detail.pointee.resume).pointee.edge == .plain
            return isPlainNext && segment.count > 0 ? detail.pointee.resume : .none
        }
        if kind == Node.Check.sorter { return tree.child(of: guess, accepting: segment) }
        guard kind == Node.Check.longLiteral, segment.count <= 31 else { return .crowded }
        // The keys were equal, so the lengths are, and the last eight bytes.
        let middle = min(7, segment.count &- 16)
        return Vector.sameMask(tree.literal(of: guess).start + middle, segment.start + middle) == 0xFFFF
            ? guess : .crowded
    }

    /// Takes any step that `quickStep` cannot, by trying the parent's alternatives in turn.
    @inline(never)
    private static func carefulStep(
        _ tree: TreeHandle, from parent: NodeID, to guess: NodeID, isRejected: Bool, segment: Bytes,
        last: UnsafePointer<UInt8>, budget: inout WorkBudget
    ) -> Walk {
        var next: NodeID = guess
        if isRejected {
            next = tree.detail(guess).pointee.resume
            guard tree.detail(guess).pointee.resumesAtSibling else { return resuming(at: next) }
        } else if next == .crowded || tree.detail(next).pointee.edge == .literal {
            if next != .crowded, tree.literal(of: next).equals(segment) { return Walk(node: next, stop: .entered) }
            next = tree.overflowChild(of: parent, literal: segment)
            if next != .none { return Walk(node: next, stop: .entered) }
            next = tree.detail(parent).pointee.firstAlternative
        }
        if next == .none || next == .deadEnd { return resuming(at: tree.detail(parent).pointee.resume) }
        while true {
            let detail: UnsafePointer<NodeDetail> = tree.detail(next)
            let takesRest: Bool = detail.pointee.role == .terminal
            if takesRest || detail.pointee.role == .forward {
                let text: Bytes = takesRest ? Bytes(start: segment.start, count: last - segment.start) : segment
                let isAccepted: Bool =
                    if detail.pointee.edge == .program {
                        tree.program(of: next, matches: text, budget: &budget)
                    } else {
                        detail.pointee.edge != .plain || segment.count > 0
                    }
                if isAccepted { return Walk(node: next, stop: takesRest ? .tookRest : .entered) }
            } else {
                guard detail.pointee.role == .byAutomaton, budget.spend(2 &* segment.count) else {
                    return Walk(node: next, stop: .stuck)
                }
                let child = tree.child(of: next, accepting: segment)
                if child != .none { return Walk(node: child, stop: .entered) }
            }
            if budget.isExhausted { return Walk(node: next, stop: .stuck) }
            next = detail.pointee.resume
            guard detail.pointee.resumesAtSibling else { return resuming(at: next) }
        }
    }

    @inline(__always)
    private static func resuming(at node: NodeID) -> Walk {
        Walk(node: node, stop: node == .none ? .tookRest : .stuck)
    }
}

extension Walk.Text {
    /// The first 64 bytes after a slash in which a segment ends, and those ends.
    @inline(never)
    fileprivate func ends(after slash: Int) -> (window: Int, ends: UInt64) {
        var window = slash &+ 1
        while true {
            let ends = Vector.segmentEnds(in: bytes, from: window)
            if ends != 0 { return (window, ends) }
            window &+= 64
        }
    }

    /// The eight bytes before `end`. Near the start they come from the copy, which has padding there.
    @inline(__always)
    fileprivate func word(endingAt end: Int) -> UInt64 {
        assert(0 <= end && end <= bytes.count)
        let base = Vector.select(
            ifZero: UInt64(truncatingIfNeeded: end & ~7), UInt(bitPattern: bytes.start), else: UInt(bitPattern: keys))
        return UnsafeRawPointer(bitPattern: base).unsafelyUnwrapped.word(at: end &- 8)
    }
}
