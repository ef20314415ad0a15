/// A tree, lent by its `TreeStorage`. Its accessors check their indices in debug builds only.
@usableFromInline
struct TreeHandle {
    @usableFromInline let address: UnsafePointer<Tree>

    init(_ address: UnsafePointer<Tree>) { self.address = address }

    var header: Tree {
        @inline(__always) unsafeAddress { address }
    }

    @inline(__always)
    func node(_ id: NodeID) -> UnsafePointer<Node> {
        assert(holds(id))
        return (header.nodes + Int(id.offset)).assumingMemoryBound(to: Node.self)
    }

    @inline(__always)
    func detail(_ id: NodeID) -> UnsafePointer<NodeDetail> {
        assert(holds(id))
        return (header.details + Int(id.offset)).assumingMemoryBound(to: NodeDetail.self)
    }

    func holds(_ id: NodeID) -> Bool {
        id.offset.isMultiple(of: NodeID.stride) && id.offset / NodeID.stride < header.nodeCount
    }

    @inline(__always)
    func literal(of id: NodeID) -> Bytes {
        let start = Int(detail(id).pointee.payload)
        return header.literals.part(start, start &+ detail(id).pointee.length)
    }

    @inline(__always)
    func answer(inRow row: UInt32, method: MethodID) -> AnswerCell {
        header.answers[Int(row) &+ Int(header.columns[Int(method.number)])]
    }

    @inline(__always)
    func plan(of rank: Rank) -> CapturePlan.Reference { header.plans[Int(rank.place)] }

    @usableFromInline @_effects(releasenone)
    func id(ofUncommon method: RequestMethod) -> MethodID {
        let index = method.name.withBytes { name in header.uncommonMethods.firstIndex { $0.equals(name) } }
        return MethodID(number: UInt32(index.map { $0 + MethodID.firstUncommon } ?? Int(RequestMethod.otherCode)))
    }

    @inlinable @inline(__always)
    func id(of method: RequestMethod?) -> MethodID {
        guard let method else { return MethodID(number: 0) }
        return _slowPath(method.code == RequestMethod.otherCode)
            ? id(ofUncommon: method) : MethodID(number: UInt32(method.code))
    }

    func method(_ id: MethodID) -> RequestMethod {
        let index = Int(id.number) - MethodID.firstUncommon
        return RequestMethod(
            index < 0 ? RequestMethod.common[Int(id.number) - 1] : header.uncommonMethods[index].string)
    }

    /// The child that is this literal text of a `DecodedURL`, or `.none`. The node has literals.
    @inline(__always)
    func child(of parent: NodeID, literal text: Bytes) -> NodeID {
        let span = SegmentKey.cappedSpan(length: text.count)
        var key = SegmentKey.masks(cappedSpan: span, nodes: header.nodes)
        key.head &= UnsafeRawPointer(text.start).word(at: 0) &<< 8 | UInt64(UInt8.slash)
        key.head ^= UInt64(truncatingIfNeeded: span)
        key.tail &= UnsafeRawPointer(text.start).word(at: text.count &- 8)
        assert(detail(parent).pointee.hasLiterals)
        let slot = UInt32(truncatingIfNeeded: node(parent).pointee.slot(for: key.hash))
        let id = NodeID(offset: node(parent).pointee.children.offset &+ slot &* NodeID.stride)
        if node(id).pointee.key == key, text.count < SegmentKey.longLength || literal(of: id).equals(text) { return id }
        return node(id).pointee.otherwise == .crowded ? overflowChild(of: parent, literal: text) : .none
    }

    /// The child of a node that is this text in lower case, if the text has capitals.
    @inline(never)
    func child(of parent: NodeID, lowercasing text: Bytes) -> NodeID? {
        guard text.count <= PatternParser.byteLimit, text.contains(where: \.isUppercaseLetter) else { return nil }
        let size = Workspace.leadingPadding + text.count + Workspace.trailingPadding
        return Scratch.lowercased.with(byteCount: size) { memory in
            let copy = (memory + Workspace.leadingPadding).assumingMemoryBound(to: UInt8.self)
            for index in text.indices { copy[index] = text[index].lowercased }
            let id = child(of: parent, literal: Bytes(start: copy, count: text.count))
            return id == .none ? nil : id
        }
    }

    /// Whether a node's program matches text from a `DecodedURL`. Most that fail do so on what is kept in the node.
    @inline(__always)
    func program(of id: NodeID, matches text: Bytes, budget: inout WorkBudget) -> Bool {
        let key = node(id).pointee.key
        guard node(id).pointee.shortestUnchecked == Node.Check.general else {
            return key.address(of: ValueTest.self).accepts(text, isPadded: true, budget: &budget)
        }
        return UnsafeRawPointer(text.start).word(at: text.count &- 8) & key.tail == key.head
            && (header.programs.baseAddress.unsafelyUnwrapped + Int(detail(id).pointee.payload))
                .matches(text, budget: &budget)
    }

    /// The first child of a node that sorts `byAutomaton` to accept a segment of a `DecodedURL`, or `.none`.
    @inline(never)
    func child(of sorter: NodeID, accepting text: Bytes) -> NodeID {
        let dfa = node(sorter).pointee.key.address(of: DFA.self)
        let place = dfa.pointee.firstAccepting(padded: text)
        guard place != 0 else { return .none }
        assert(place <= detail(sorter).pointee.length)
        return NodeID(offset: node(sorter).pointee.children.offset &+ UInt32(place &- 1) &* NodeID.stride)
    }

    @inline(never)
    func overflowChild(of parent: NodeID, literal text: Bytes) -> NodeID {
        guard text.count <= PatternParser.byteLimit else { return .none }
        var index = Int(truncatingIfNeeded: text.hash(seed: UInt64(parent.offset)))
        while true {
            let entry = header.overflow[index & (header.overflow.count &- 1)]
            if entry.child == .none || entry.parent == parent && literal(of: entry.child).equals(text) {
                return entry.child
            }
            index &+= 1
        }
    }
}
