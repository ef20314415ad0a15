import Foundation

/// Takes a value apart into text: a route into its fields, or a field into the one or more texts that it has in a URL.
final class RouteEncoder: Encoder, SingleValueEncodingContainer {
    enum Level {
        case route, field, element
    }

    private let level: Level
    private let dates: DateCoding
    /// At the level of a route: the rules of the type that is being encoded, which may be a nested one.
    private var rules: FieldRules = FieldRules()
    /// Whether that type is a set that has yet to name its case.
    private var awaitsCase: Bool = false
    private var values: RouteValues = RouteValues()
    /// Nil for a value that is nil.
    private var texts: [String]?
    /// Set when the value asks for a container that its level has no text for. `Encoder` cannot throw at that point.
    private var isTooDeep: Bool = false

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    private init(_ level: Level, dates: DateCoding) {
        self.level = level
        self.dates = dates
    }

    static func values(of route: some Route) throws -> RouteValues {
        let encoder = RouteEncoder(.route, dates: .iso8601)
        encoder.values.all.reserveCapacity(4)
        try encoder.add(route)
        guard !encoder.isTooDeep else { throw NotNamedFields() }
        return encoder.values
    }

    static func texts(of value: some Encodable, at level: Level, dates: DateCoding) throws -> [String]? {
        if type(of: value) == String.self, let text = value as? String { return [text] }
        if type(of: value) == Int.self, let number = value as? Int { return [String(number)] }
        if type(of: value) == Date.self, let date = value as? Date { return [try dates.text(for: date)] }
        // The type is tested first, because a cast of the value would also accept an optional.
        if type(of: value) is any URLText.Type, let simple = value as? any URLText { return [simple.urlText] }
        let encoder = RouteEncoder(level, dates: dates)
        try value.encode(to: encoder)
        guard encoder.isTooDeep else { return value is any Unordered ? encoder.texts?.sorted() : encoder.texts }
        let json = JSONEncoder()
        json.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        json.dateEncodingStrategy = .custom { date, encoder in
            let text = try dates.text(for: date)
            try dates == .unixSeconds ? date.timeIntervalSince1970.encode(to: encoder) : text.encode(to: encoder)
        }
        return [String(decoding: try json.encode(value), as: UTF8.self)]
    }

    private func add<R: Route>(_ route: R) throws {
        let outer = rules
        rules = FieldRules(R.self)
        awaitsCase = R.self is any RouteSet.Type
        try route.encode(to: self)
        rules = outer
    }

    private func begin(case name: String) {
        rules.caseName = name
        awaitsCase = false
        values.cases.append(name)
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
        if level != .route { isTooDeep = true }
        return KeyedEncodingContainer(Fields(owner: self))
    }

    func unkeyedContainer() -> any UnkeyedEncodingContainer {
        if level != .field { isTooDeep = true }
        texts = texts ?? []
        return Elements(owner: self)
    }

    func singleValueContainer() -> any SingleValueEncodingContainer {
        if level == .route, !awaitsCase { isTooDeep = true }
        return self
    }

    func encodeNil() {}

    func encode<Value: Encodable>(_ value: Value) throws {
        guard !isTooDeep else { return }
        if level == .route {
            begin(case: "\(value)")
        } else {
            texts = try Self.texts(of: value, at: level, dates: dates)
        }
    }

    /// Gives up on this value. What is written to the result goes nowhere.
    private func tooDeep() -> RouteEncoder {
        isTooDeep = true
        return self
    }

    private struct Fields<Key: CodingKey>: KeyedEncodingContainerProtocol {
        let owner: RouteEncoder

        var codingPath: [any CodingKey] { [] }

        func encodeNil(forKey key: Key) {}

        func encode<Value: Encodable>(_ value: Value, forKey key: Key) throws {
            guard owner.rules.caseName != nil, key.isUnlabelled, !owner.isTooDeep, let nested = value as? any Route
            else { return add(value, for: key) }
            owner.values.nested.append(nested)
            try owner.add(nested)
        }

        // The two commonest types get code of their own, with no generic step.
        func encode(_ value: String, forKey key: Key) { add(value, for: key) }
        func encode(_ value: Int, forKey key: Key) { add(value, for: key) }

        @inline(__always)
        private func add(_ value: some Encodable, for key: Key) {
            guard !owner.isTooDeep, let field = RouteValues.Field(key.stringValue, value, rules: owner.rules) else {
                return
            }
            owner.values.all.append(field)
        }

        func nestedContainer<Sub: CodingKey>(keyedBy type: Sub.Type, forKey key: Key) -> KeyedEncodingContainer<Sub> {
            guard owner.awaitsCase else { return owner.tooDeep().container(keyedBy: type) }
            owner.begin(case: key.stringValue)
            return owner.container(keyedBy: type)
        }

        func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
            owner.tooDeep().unkeyedContainer()
        }

        func superEncoder() -> any Encoder { owner }

        func superEncoder(forKey key: Key) -> any Encoder { owner.tooDeep() }
    }

    private struct Elements: UnkeyedEncodingContainer {
        let owner: RouteEncoder

        var codingPath: [any CodingKey] { [] }
        var count: Int { owner.texts?.count ?? 0 }

        func encodeNil() throws { throw NilInList() }

        func encode<Value: Encodable>(_ value: Value) throws {
            guard !owner.isTooDeep else { return }
            guard let texts = try RouteEncoder.texts(of: value, at: .element, dates: owner.dates) else {
                throw NilInList()
            }
            owner.texts?.append(contentsOf: texts)
        }

        func nestedContainer<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
            owner.tooDeep().container(keyedBy: type)
        }

        func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { owner.tooDeep().unkeyedContainer() }

        func superEncoder() -> any Encoder { owner.tooDeep() }
    }
}

private struct NilInList: Error, CustomStringConvertible {
    var description: String { "a URL has no way to write nil in a list" }
}

/// A collection whose elements are sorted in a URL, so that equal values have one URL.
private protocol Unordered {}

extension Set: Unordered {}
