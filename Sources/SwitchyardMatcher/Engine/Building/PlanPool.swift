/// Puts capture plans together, each distinct one once.
struct PlanPool: ~Copyable {
    /// The plans that hold only positions and names, for the life of the process.
    private static let shared: Locked<KeyTable> = Locked(KeyTable())

    /// Keeps a plan's programs alive. Each plan has its own, so that threads seldom share a reference count.
    private final class Owner {
        let arena: Arena

        init(_ arena: Arena) { self.arena = arena }
    }

    private let usesStringWords: Bool
    private(set) var sharedBytes: Int = 0
    private var slots: [CapturePlan.Slot] = []
    private var names: KeyWriter = KeyWriter()
    private var key: KeyWriter = KeyWriter()
    private var keys: KeyTable = KeyTable()
    private var references: [CapturePlan.Reference] = []

    init(usesStringWords: Bool) { self.usesStringWords = usesStringWords }

    /// Adds a parameter to the plan that is being built.
    @inline(__always)
    mutating func add(_ parameter: CapturePlan.Slot, name: Bytes) {
        var slot = parameter
        if usesStringWords, name.count > 0, let words = SmallString.words(ofASCII: name) { slot.nameWords = words }
        if slot.source == .position {
            slot.cut = SegmentBounds.Cut(slot.segments, prefix: slot.prefix, suffix: slot.suffix)
        }
        slot.position = UInt16(slots.count)
        slot.nameOffset = UInt16(names.count)
        slot.nameLength = UInt16(name.count)
        slots.append(slot)
        names.write(contentsOf: name)
    }

    /// Completes that plan. `programArena` holds its programs, and `tableArena` lives as long as the table.
    mutating func finish(programArena: Arena, tableArena: Arena) -> CapturePlan.Reference {
        guard !slots.isEmpty else { return .empty }
        key.count = 0
        key.write(
            CapturePlan(
                count: UInt16(slots.count), namedCount: UInt16(slots.count { $0.nameLength > 0 }),
                usesStringWords: usesStringWords, isAllCuts: slots.allSatisfy(\.cut.isUsable),
                readsQuery: slots.last?.source == .query))
        for slot in slots where slot.nameLength > 0 { key.write(slot) }
        for slot in slots where slot.nameLength == 0 { key.write(slot) }
        key.write(contentsOf: names.bytes)
        let number: Int = keys.number(of: key.bytes)
        if number == references.count {
            let needsOwner: Bool = slots.contains { $0.source != .position }
            references.append(needsOwner ? own(key.bytes, programArena, tableArena) : share(key.bytes))
        }
        slots.removeAll(keepingCapacity: true)
        names.count = 0
        return references[number]
    }

    private mutating func share(_ plan: Bytes) -> CapturePlan.Reference {
        sharedBytes += plan.count
        return Self.shared.withValue { plans in
            let number: Int = plans.number(of: plan)
            return CapturePlan.Reference(bits: UInt(bitPattern: plans[number].start))
        }
    }

    private func own(_ plan: Bytes, _ programArena: Arena, _ tableArena: Arena) -> CapturePlan.Reference {
        let owner: Owner = Owner(programArena)
        tableArena.keep(owner)
        let copy: UnsafeMutableRawPointer = UnsafeMutableRawPointer(mutating: programArena.copy(plan).start)
        copy.assumingMemoryBound(to: CapturePlan.self).pointee.ownerAddress = UInt64(
            UInt(bitPattern: Unmanaged.passUnretained(owner).toOpaque()))
        return CapturePlan.Reference(bits: UInt(bitPattern: copy) | 1)
    }
}
