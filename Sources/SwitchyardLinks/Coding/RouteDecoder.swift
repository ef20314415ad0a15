/// Reads one case of a typed route from a link.
package final class RouteDecoder: Decoder {
    private let routeCase: RouteCase
    private let link: MatchedLink
    /// A value to put into the case as its nested route, in place of decoding one.
    private let embedded: (any Route)?
    /// Which of the case's levels this decoder reads. Each has its own.
    private let depth: Int
    private let level: RouteCase.Level
    /// The decoder of the first level, which keeps the notes below for all of them.
    private let outermost: RouteDecoder?
    private let isRecording: Bool
    /// The fields that were taken as absent under `ReadingOptions.forgivingOptionals`, and why.
    package private(set) var forgiven: [(name: String, reason: String)] = []
    /// The field that has failed the link, if one has.
    package private(set) var failedField: String?
    private var recorded: [RouteValues.Field] = []

    package var codingPath: [any CodingKey] { [] }
    package var userInfo: [CodingUserInfoKey: Any] { [:] }

    package init(
        _ routeCase: RouteCase, link: consuming MatchedLink, embedding embedded: (any Route)? = nil,
        within outer: RouteDecoder? = nil, isRecording: Bool = false
    ) {
        self.routeCase = routeCase
        self.link = consume link
        self.embedded = embedded
        depth = outer.map { $0.depth + 1 } ?? 0
        level = routeCase.levels[depth]
        outermost = outer?.outermost ?? outer
        self.isRecording = isRecording
    }

    package func decode() throws(RoutingError) -> any Route { try decode(routeCase.type) }

    /// `type` is the case's own.
    func decode<R: Route>(_ type: R.Type) throws(RoutingError) -> R {
        do {
            return try R(from: self)
        } catch let error as RoutingError where error.trail.isEmpty {
            throw error
        } catch {
            let cause = "\(error)".hidingSecrets(of: link.url)
            throw RoutingError(
                .badParameter, "\(routeCase.label) does not take these values: \(cause)", underlying: error)
        }
    }

    /// The values that the route is made from, for a route that cannot encode itself.
    package static func fields(of routeCase: RouteCase, in link: MatchedLink) -> [RouteValues.Field] {
        let decoder = RouteDecoder(routeCase, link: link, isRecording: true)
        _ = try? decoder.decode()
        return decoder.recorded
    }

    package func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(Fields(owner: self, holdsCase: level.rules.caseName != nil))
    }

    package func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw NotNamedFields() }

    /// An enum with raw values reads the name of its case from this container.
    package func singleValueContainer() throws -> any SingleValueDecodingContainer {
        guard let name = level.rules.caseName else { throw NotNamedFields() }
        return FieldDecoder(texts: .one(name))
    }

    private func nested<Value: Decodable>(_ type: Value.Type) throws -> Value {
        if let known = embedded ?? routeCase.levels[depth + 1].soleValue, case let value as Value = known {
            return value
        }
        return try Value(
            from: RouteDecoder(routeCase, link: link, embedding: embedded, within: self, isRecording: isRecording))
    }

    @inline(__always)
    private func required<Value: Decodable>(_ type: Value.Type, _ name: String) throws -> Value {
        if let value = try field(type, name, isOptional: false) { return value }
        do {
            return try link.missing(type, name, dates: level.rules.dates)
        } catch {
            throw failure(error, name)
        }
    }

    /// What the link gives for a field, or else its default.
    @inline(__always)
    private func field<Value: Decodable>(_ type: Value.Type, _ name: String, isOptional: Bool) throws -> Value? {
        let fallback = level.rules.defaultText(for: name)
        let mayBeAbsent = isOptional || fallback != nil
        var value: Value?
        do {
            value = try link.given(type, name, dates: level.rules.dates, isOptional: mayBeAbsent)
        } catch {
            guard link.isForgiving, !error.isUnsafe, mayBeAbsent || type is any OptionalField.Type else {
                throw failure(error, name)
            }
            (outermost ?? self).forgiven.append((name, link.describe(error, named: name)))
        }
        if value == nil, let fallback {
            do {
                value = try FieldDecoder(texts: .one(fallback), dates: level.rules.dates).value(type)
            } catch {
                let message = "the default of \(routeCase.label).\(name) \(error.reason ?? "is missing")"
                throw RoutingError(.badParameter, message, underlying: error.underlying)
            }
        }
        if isRecording, let value = value.flatMap({ $0 as? any Encodable }) {
            (outermost ?? self).recorded += [RouteValues.Field(name, value, rules: level.rules)].compactMap(\.self)
        }
        return value
    }

    private func failure(_ error: FieldError, _ name: String) -> RoutingError {
        (outermost ?? self).failedField = name
        let cure =
            "; to let a URL leave it out, make it optional or list it in defaults, since an initial value is ignored"
        return link.failure(error, of: "\(routeCase.label).\(name)", named: name, ifMissing: cure)
    }

    /// A route's fields, or a set's one case, as `Decodable` asks for them.
    private struct Fields<Key: CodingKey>: KeyedDecodingContainerProtocol {
        let owner: RouteDecoder
        /// Whether this is the container in which an enum looks for its case.
        let holdsCase: Bool

        var codingPath: [any CodingKey] { [] }
        var allKeys: [Key] {
            guard holdsCase else { return [] }
            if case let keys as [Key] = owner.level.caseKeys { return keys }
            return owner.level.rules.caseName.flatMap { Key(stringValue: $0) }.map { [$0] } ?? []
        }

        func contains(_ key: Key) -> Bool {
            let name = key.stringValue
            return (try? owner.link.given([String].self, name, dates: .iso8601)) != nil
                || owner.level.rules.defaultText(for: name) != nil
        }

        func decodeNil(forKey key: Key) -> Bool { !contains(key) }

        func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
            let isNested = owner.depth + 1 < owner.routeCase.levels.count && key.isUnlabelled
            return try isNested ? owner.nested(type) : owner.required(type, key.stringValue)
        }

        // The two commonest types get code of their own, with no generic step.
        func decode(_ type: String.Type, forKey key: Key) throws -> String { try owner.required(type, key.stringValue) }
        func decode(_ type: Int.Type, forKey key: Key) throws -> Int { try owner.required(type, key.stringValue) }

        func decodeIfPresent<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value? {
            try optional(key)
        }

        // Whether a value is present depends on its type, which the standard library's versions of these do not ask.
        func decodeIfPresent(_ type: Bool.Type, forKey key: Key) throws -> Bool? { try optional(key) }
        func decodeIfPresent(_ type: String.Type, forKey key: Key) throws -> String? { try optional(key) }
        func decodeIfPresent(_ type: Double.Type, forKey key: Key) throws -> Double? { try optional(key) }
        func decodeIfPresent(_ type: Float.Type, forKey key: Key) throws -> Float? { try optional(key) }
        func decodeIfPresent(_ type: Int.Type, forKey key: Key) throws -> Int? { try optional(key) }
        func decodeIfPresent(_ type: Int8.Type, forKey key: Key) throws -> Int8? { try optional(key) }
        func decodeIfPresent(_ type: Int16.Type, forKey key: Key) throws -> Int16? { try optional(key) }
        func decodeIfPresent(_ type: Int32.Type, forKey key: Key) throws -> Int32? { try optional(key) }
        func decodeIfPresent(_ type: Int64.Type, forKey key: Key) throws -> Int64? { try optional(key) }
        func decodeIfPresent(_ type: UInt.Type, forKey key: Key) throws -> UInt? { try optional(key) }
        func decodeIfPresent(_ type: UInt8.Type, forKey key: Key) throws -> UInt8? { try optional(key) }
        func decodeIfPresent(_ type: UInt16.Type, forKey key: Key) throws -> UInt16? { try optional(key) }
        func decodeIfPresent(_ type: UInt32.Type, forKey key: Key) throws -> UInt32? { try optional(key) }
        func decodeIfPresent(_ type: UInt64.Type, forKey key: Key) throws -> UInt64? { try optional(key) }

        func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key) throws
            -> KeyedDecodingContainer<Nested>
        {
            guard holdsCase else { throw NotNamedFields() }
            return KeyedDecodingContainer(Fields<Nested>(owner: owner, holdsCase: false))
        }

        func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer { throw NotNamedFields() }

        func superDecoder() throws -> any Decoder { owner }

        func superDecoder(forKey key: Key) throws -> any Decoder { throw NotNamedFields() }

        @inline(__always)
        private func optional<Value: Decodable>(_ key: Key) throws -> Value? {
            try owner.field(Value.self, key.stringValue, isOptional: true)
        }
    }
}
