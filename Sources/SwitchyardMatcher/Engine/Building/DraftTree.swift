/// The tree while it grows. Index 0 is the root.
struct DraftTree {
    /// What tells a node from its siblings.
    struct Label: Equatable {
        /// For a literal its key; otherwise the segments, so that equal programs over different runs stay apart.
        var key: SegmentKey
        var length: UInt16 = 0
        var edge: NodeDetail.Edge
        var role: NodeDetail.Role
    }

    struct Draft {
        var label: Label
        var segments: SegmentRange
        var payload: UInt32
        var parent: UInt32
        /// Zero in either of these two means that there is none.
        var firstChild: UInt32 = 0
        var nextSibling: UInt32 = 0
        var childCount: UInt32 = 0
        var programCount: UInt32 = 0
    }

    struct Children: Sequence, IteratorProtocol {
        let drafts: [Draft]
        var child: Int

        @inline(__always)
        mutating func next() -> Int? {
            guard child != 0 else { return nil }
            defer { child = Int(drafts[child].nextSibling) }
            return child
        }
    }

    private struct Slot {
        var hash: UInt32 = 0
        var draft: UInt32 = 0
    }

    /// A node with more children than this finds them through `slots`. Most have fewer, and stay in cache.
    private static var listLimit: UInt32 { 4 }

    private(set) var drafts: [Draft] = [
        Draft(
            label: Label(key: SegmentKey(head: 0, tail: 0), edge: .always, role: .forward),
            segments: SegmentRange(first: 0, last: 0), payload: 0, parent: 0)
    ]
    private(set) var literals: [UInt8] = []
    private var slots: [Slot] = Array(repeating: Slot(), count: 16)
    private var usedSlots: Int = 0

    init(routeCount: Int) {
        drafts.makeRoom(for: 2 * routeCount + 4)
        literals.makeRoom(for: 16 * routeCount)
    }

    /// A draft's children, newest first.
    @inline(__always)
    func children(of parent: Int) -> Children { Children(drafts: drafts, child: Int(drafts[parent].firstChild)) }

    /// The child for a literal, made if need be.
    @inline(__always)
    mutating func child(of parent: Int, literal text: Bytes, segments: SegmentRange, role: NodeDetail.Role) -> Int {
        let label: Label = Label(key: SegmentKey(text), length: UInt16(text.count), edge: .literal, role: role)
        if let known = find(label, text: text, in: parent) { return known }
        let offset: UInt32 = UInt32(clamping: literals.count)
        literals.append(contentsOf: text.buffer)
        return append(Draft(label: label, segments: segments, payload: offset, parent: UInt32(parent)))
    }

    /// Any other child, made if need be.
    @inline(__always)
    mutating func child(
        of parent: Int, edge: NodeDetail.Edge, program: Int = 0, length: UInt16 = 0, segments: SegmentRange,
        role: NodeDetail.Role
    ) -> Int {
        let label: Label = Self.label(edge: edge, program: program, length: length, segments: segments, role: role)
        return find(label, text: .empty, in: parent)
            ?? append(Draft(label: label, segments: segments, payload: UInt32(program), parent: UInt32(parent)))
    }

    /// Every draft, each before its children.
    var topDown: [UInt32] {
        var order: [UInt32] = []
        order.reserveCapacity(drafts.count)
        var pending = [0]
        while let index = pending.popLast() {
            order.append(UInt32(index))
            for child in children(of: index) { pending.append(child) }
        }
        return order
    }

    /// Moves each group of a draft's programs below a new child that sorts `byAutomaton`, and returns those children.
    /// No route may be added afterwards.
    mutating func insertSorters(below parent: Int, over groups: [[Int]]) -> Range<Int> {
        let first = drafts.count
        guard !groups.isEmpty else { return first..<first }
        let moved = Set(groups.joined())
        let kept = Array(children(of: parent)).filter { !moved.contains($0) }
        for group in groups {
            let segments = drafts[group[0]].segments
            let label = Self.label(
                edge: .always, program: 0, length: UInt16(group.count), segments: segments, role: .byAutomaton)
            drafts.append(Draft(label: label, segments: segments, payload: 0, parent: UInt32(parent)))
            setChildren(of: drafts.count - 1, to: group)
        }
        setChildren(of: parent, to: kept + (first..<drafts.count))
        return first..<drafts.count
    }

    private mutating func setChildren(of parent: Int, to children: [Int]) {
        drafts[parent].firstChild = 0
        drafts[parent].childCount = UInt32(children.count)
        for child in children.reversed() {
            drafts[child].parent = UInt32(parent)
            drafts[child].nextSibling = drafts[parent].firstChild
            drafts[parent].firstChild = UInt32(child)
        }
    }

    func hasChild(_ parent: Int, literal text: Bytes, role: NodeDetail.Role) -> Bool {
        find(
            Label(key: SegmentKey(text), length: UInt16(text.count), edge: .literal, role: role), text: text, in: parent
        ) != nil
    }

    func hasChild(_ parent: Int, program: Int, segments: SegmentRange, role: NodeDetail.Role) -> Bool {
        find(
            Self.label(edge: .program, program: program, length: 0, segments: segments, role: role), text: .empty,
            in: parent) != nil
    }

    @inline(__always)
    private static func label(
        edge: NodeDetail.Edge, program: Int, length: UInt16, segments: SegmentRange, role: NodeDetail.Role
    ) -> Label {
        let place: UInt64 = UInt64(UInt16(bitPattern: segments.first)) << 16 | UInt64(UInt16(bitPattern: segments.last))
        return Label(key: SegmentKey(head: UInt64(program), tail: place), length: length, edge: edge, role: role)
    }

    @inline(__always)
    private func find(_ label: Label, text: Bytes, in parent: Int) -> Int? {
        guard drafts[parent].childCount > Self.listLimit else {
            var child: Int = Int(drafts[parent].firstChild)
            while child != 0, !isSame(child, label, text) { child = Int(drafts[child].nextSibling) }
            return child == 0 ? nil : child
        }
        let hash: UInt32 = Self.hash(label, text: text, parent: parent)
        var index: Int = Int(truncatingIfNeeded: hash) & (slots.count - 1)
        while slots[index].draft != 0 {
            let child: Int = Int(slots[index].draft)
            if slots[index].hash == hash, drafts[child].parent == parent, isSame(child, label, text) { return child }
            index = (index + 1) & (slots.count - 1)
        }
        return nil
    }

    @inline(__always)
    private func isSame(_ child: Int, _ label: Label, _ text: Bytes) -> Bool {
        drafts[child].label == label && (text.count < SegmentKey.longLength || withText(of: child) { $0.equals(text) })
    }

    @inline(__always)
    func withText<Result>(of child: Int, _ body: (Bytes) -> Result) -> Result {
        guard drafts[child].label.edge == .literal else { return body(.empty) }
        let start: Int = Int(drafts[child].payload)
        return literals.withBytes { body($0.part(start, start + Int(drafts[child].label.length))) }
    }

    @inline(__always)
    private static func hash(_ label: Label, text: Bytes, parent: Int) -> UInt32 {
        let seed: UInt64 = (UInt64(parent) << 16 | UInt64(label.length)).scrambled(with: label.key.head).scrambled(
            with: label.key.tail)
        return UInt32(truncatingIfNeeded: text.count < SegmentKey.longLength ? seed : text.hash(seed: seed))
    }

    private mutating func append(_ draft: Draft) -> Int {
        let parent: Int = Int(draft.parent)
        let index: Int = drafts.count
        drafts.makeRoom(for: 1)
        drafts.append(draft)
        drafts[index].nextSibling = drafts[parent].firstChild
        drafts[parent].firstChild = UInt32(index)
        drafts[parent].childCount += 1
        if draft.label.edge == .program { drafts[parent].programCount += 1 }
        if drafts[parent].childCount > Self.listLimit {
            var child: Int = index
            repeat {
                enter(child)
                child = Int(drafts[child].nextSibling)
            } while child != 0 && drafts[parent].childCount == Self.listLimit + 1
        }
        return index
    }

    private mutating func enter(_ child: Int) {
        usedSlots += 1
        if usedSlots * 2 > slots.count {
            let old: [Slot] = slots
            slots = Array(largeRepeating: Slot(), count: old.count * 2)
            for slot in old where slot.draft != 0 { place(slot) }
        }
        let hash: UInt32 = withText(of: child) {
            Self.hash(drafts[child].label, text: $0, parent: Int(drafts[child].parent))
        }
        place(Slot(hash: hash, draft: UInt32(child)))
    }

    @inline(__always)
    private mutating func place(_ slot: Slot) {
        var index: Int = Int(truncatingIfNeeded: slot.hash) & (slots.count - 1)
        while slots[index].draft != 0 { index = (index + 1) & (slots.count - 1) }
        slots[index] = slot
    }
}
