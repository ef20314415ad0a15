/// A match that is lent to a closure, by `RouteTable.withMatch`. It makes no strings unless asked, and cannot be kept.
///
/// Its parameters are the named ones, in the pattern's order. An index must be less than `parameterCount`.
public struct LentMatch<Value>: ~Copyable {
    /// The value that the route was registered with.
    public let value: Value
    @usableFromInline let values: LentValues

    @inlinable @inline(__always)
    init(value: Value, values: LentValues) {
        self.value = value
        self.values = values
    }

    /// The number of parameters. An optional one that is absent does not count.
    @inlinable @inline(__always)
    public var parameterCount: Int { values.result.count }

    /// A parameter's value as decoded UTF-8. The bytes are valid until the closure returns.
    @inlinable @inline(__always)
    public func bytes(at index: Int) -> UnsafeBufferPointer<UInt8> { values[index] }

    /// The same by name, or nil if the pattern has no such parameter or it is optional and absent.
    @inlinable
    public func bytes(named name: String) -> UnsafeBufferPointer<UInt8>? {
        values.result.plan.index(named: name).map { values[$0] }
    }

    /// A parameter's name.
    @inlinable
    public func name(at index: Int) -> String {
        precondition((0..<parameterCount).contains(index), "there is no parameter at this index")
        return values.result.plan.name(at: index)
    }

    /// A parameter's value as a whole number, or nil if `Int(_:)` would not read it.
    @inlinable
    public func integer(at index: Int) -> Int? { values.integer(at: index) }

    /// The same by name, and nil also if there is no such parameter.
    @inlinable
    public func integer(named name: String) -> Int? { values.result.plan.index(named: name).flatMap(values.integer) }

    /// A parameter's value as a string, which may be kept. Nil if there is no such parameter.
    @inlinable
    public subscript(name: String) -> String? { values.result.plan.index(named: name).map(values.string) }
}

/// The answer of `RouteTable.withLookup`.
public enum LentLookup<Result> {
    /// What the closure made of the winning route.
    case matched(Result)
    /// Routes match the URL, but only with these methods, sorted by name.
    case methodNotAllowed([RequestMethod])
    /// No route matches.
    case notFound
    /// The URL is past a limit, or would give the winner a hazardous value.
    case refused(Refusal)
}

extension LentLookup: Sendable where Result: Sendable {}
extension LentLookup: Equatable where Result: Equatable {}
