/// The parameters of a `RouteMatch`: either a plan and the bounds by which to cut them from the URL, or the values.
@usableFromInline
struct Captures: @unchecked Sendable {
    private final class Stored {
        let parameters: [RouteParameter]

        init(_ parameters: [RouteParameter]) { self.parameters = parameters }
    }

    /// The plan's owner, or the `Stored` values, if any. Neither ever changes.
    @usableFromInline let owner: AnyObject?
    @usableFromInline let places: ValuePlaces

    @inlinable @inline(__always)
    init(_ places: ValuePlaces) {
        owner = _slowPath(places.plan.hasOwner) ? places.plan.owner() : nil
        self.places = places
    }

    init(_ parameters: [RouteParameter]) {
        owner = Stored(parameters)
        places = ValuePlaces(.empty, bounds: SegmentBounds())
    }

    private var stored: [RouteParameter]? {
        places.plan.hasOwner ? nil : owner.map { unsafeDowncast($0, to: Stored.self).parameters }
    }

    @inlinable @inline(__always)
    func value(named name: String, in url: String) -> String? {
        _fastPath(owner == nil) ? places.sharedValue(named: name, in: url) : ownedValue(named: name, in: url)
    }

    @usableFromInline
    func ownedValue(named name: String, in url: String) -> String? {
        if let stored { return stored.first { $0.name.hasSameBytes(as: name) }?.value }
        return withExtendedLifetime(owner) { places.value(named: name, in: url) }
    }

    @usableFromInline
    func parameters(in url: String) -> [RouteParameter] {
        if let stored { return stored }
        let count = places.plan.namedSlots.count
        guard count > 0 else { return [] }
        defer { withExtendedLifetime(owner) {} }
        return Array(unsafeUninitializedCapacity: count) { parameters, made in
            places.forEachValue(count: count, in: url) { index, value in
                parameters.initializeElement(
                    at: index, to: RouteParameter(name: places.plan.name(at: index), value: value))
            }
            made = count
        }
    }

    /// Unnamed ones too, in the pattern's order. Nil if the values are stored, since those are only the named ones.
    func allValues(in url: String) -> [String]? {
        guard stored == nil else { return nil }
        defer { withExtendedLifetime(owner) {} }
        let slots = places.plan.slots
        var values = [String](repeating: "", count: slots.count)
        places.forEachValue(count: slots.count, in: url) { values[Int(slots[$0].position)] = $1 }
        return values
    }
}
