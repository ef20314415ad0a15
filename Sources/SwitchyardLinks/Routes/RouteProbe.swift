/// What can be learnt of a route type, or of one case of a set, by decoding it from made-up values.
///
/// `Codable` has no other way to list a type's fields. The probe stops at a field for which it can make up no value,
/// and at a nested route.
final class RouteProbe: Decoder {
    private struct Stop: Error {}

    private static var samples: [String] {
        ["0", "00000000-0000-0000-0000-000000000000", "2001-01-01T00:00:00Z", "AAAA", "{}"]
    }

    let rules: FieldRules
    private(set) var keyTypes: [any CodingKey.Type] = []
    private(set) var caseKeys: any Sendable = ()
    private var asksForCase: Bool = false
    /// In the order of decoding, as far as it went.
    private(set) var fields: [String] = []
    private(set) var sampleValue: (any Route)?
    private(set) var nestedType: (any Route.Type)?

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    init(_ type: any Route.Type, caseName: String? = nil) {
        rules = FieldRules(type, caseName: caseName)
        sampleValue = try? type.init(from: self)
    }

    var hasSeenAll: Bool { sampleValue != nil }

    /// The value of an enum's case that reads no field and has no associated value.
    var soleValue: (any Route)? {
        guard fields.isEmpty, let sampleValue, case let mirror = Mirror(reflecting: sampleValue) else { return nil }
        return mirror.displayStyle == .enum && mirror.children.isEmpty ? sampleValue : nil
    }

    var hasCase: Bool { !keyTypes.isEmpty || hasSeenAll }
    /// Whether a type that is not a set wants to be told its case, as an enum does.
    var looksLikeEnum: Bool { rules.caseName == nil && asksForCase && fields.isEmpty && !hasSeenAll }

    /// This also knows the fields that the probe did not reach.
    func hasField(_ name: String) -> Bool { keyTypes.contains { $0.init(stringValue: name) != nil } }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
        if rules.caseName == nil { keyTypes.append(type) }
        return KeyedDecodingContainer(Fields(probe: self))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw Stop() }

    func singleValueContainer() throws -> any SingleValueDecodingContainer {
        asksForCase = true
        guard let name = rules.caseName else { throw Stop() }
        return FieldDecoder(texts: .one(name))
    }

    private func sample<Value: Decodable>(_ type: Value.Type, for key: some CodingKey) throws -> Value {
        if rules.caseName != nil, key.isUnlabelled, let nested = type as? any Route.Type {
            nestedType = nested
            throw Stop()
        }
        fields.append(key.stringValue)
        if let value = (type as? any CaseIterable.Type)?.everyCase.first as? Value { return value }
        let given = rules.defaultText(for: key.stringValue).map { [$0] } ?? []
        for texts in [given] + Self.samples.map({ [$0] }) {
            if let value = try? FieldDecoder(texts: .many(texts), dates: rules.dates).value(type) { return value }
        }
        throw Stop()
    }

    private struct Fields<Key: CodingKey>: KeyedDecodingContainerProtocol {
        let probe: RouteProbe

        var codingPath: [any CodingKey] { [] }

        var allKeys: [Key] {
            probe.asksForCase = true
            let keys = probe.rules.caseName.flatMap { Key(stringValue: $0) }.map { [$0] } ?? []
            if !keys.isEmpty { probe.caseKeys = keys }
            return keys
        }

        func contains(_ key: Key) -> Bool {
            probe.fields.append(key.stringValue)
            return false
        }

        func decodeNil(forKey key: Key) -> Bool { !contains(key) }

        func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
            try probe.sample(type, for: key)
        }

        func nestedContainer<Nested: CodingKey>(
            keyedBy type: Nested.Type, forKey key: Key
        ) throws -> KeyedDecodingContainer<Nested> {
            guard key.stringValue == probe.rules.caseName else { throw Stop() }
            probe.keyTypes.append(type)
            return KeyedDecodingContainer(Fields<Nested>(probe: probe))
        }

        func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer { throw Stop() }

        func superDecoder() -> any Decoder { probe }

        func superDecoder(forKey key: Key) throws -> any Decoder { throw Stop() }
    }
}
