import Foundation

/// Why a field has no value. It never holds the text itself, which may be a secret.
@usableFromInline
struct FieldError: Error {
    /// Nil if the field is missing.
    let reason: String?
    /// Whether a message may add the value to the reason, as in "must be a number, not 'x'".
    var citesValue: Bool = false
    /// Whether the link fails as `refused`, and not as `badParameter`.
    var isUnsafe: Bool = false
    /// The converter that takes only the texts of the field's type, if there is one.
    var converter: String?
    var underlying: (any Error)?
}

/// Turns the text of one field, or of one element of a list, into a value.
///
/// It is small enough to be passed as `any Decoder` without an allocation.
struct FieldDecoder: Decoder, SingleValueDecodingContainer {
    enum Texts {
        case one(String)
        case many([String])
        /// One element of a list, which cannot be a list itself.
        case element(String)
    }

    let texts: Texts
    var dates: DateCoding = .iso8601
    var isFromOutside: Bool = false
    /// Version 1 of saved navigation wrote a date with a fraction, and every date in JSON, as seconds since 2001.
    var isVersion1: Bool = false

    /// Schemes whose URLs run a script, hold a page of their own or read the device.
    private static let unsafeSchemes: Set<String> = [
        "javascript", "vbscript", "data", "blob", "file", "filesystem", "about", "view-source", "applewebdata",
    ]

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    private var all: [String] {
        switch texts {
        case .one(let text), .element(let text): [text]
        case .many(let texts): texts
        }
    }

    func value<Value: Decodable>(_ type: Value.Type) throws(FieldError) -> Value {
        if type == String.self, let text = try firstText() as? Value { return text }
        if type == Date.self {
            guard let date = try date(from: firstText()) as? Value else { throw unfit(type, dates.expectation) }
            return date
        }
        if let simple = type as? any URLText.Type {
            guard let value = try simple.init(urlText: firstText()) as? Value else {
                throw unfit(type, simple.expectation)
            }
            return type == URL.self ? try checkingURLs(in: value) : value
        }
        do {
            do {
                return try Value(from: self)
            } catch is NotNamedFields {
                return try checkingURLs(in: jsonDecoder.decode(type, from: Data(firstText().utf8)))
            }
        } catch let error as FieldError {
            throw error
        } catch {
            throw unfit(type, choices(of: type) ?? "a valid \(type)", underlying: error)
        }
    }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try value(type) }

    func decodeNil() -> Bool { all.isEmpty }

    func singleValueContainer() -> any SingleValueDecodingContainer { self }

    func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
        throw NotNamedFields()
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
        if case .element = texts { throw NotNamedFields() }
        return Elements(field: self, texts: all)
    }

    private func firstText() throws(FieldError) -> String {
        if case .one(let text) = texts { return text }
        guard let text = all.first else { throw FieldError(reason: nil) }
        return text
    }

    private func date(from text: String) -> Date? {
        guard isVersion1, dates == .iso8601, let seconds = Double(urlText: text) else { return dates.date(from: text) }
        return Date(timeIntervalSinceReferenceDate: seconds)
    }

    private var jsonDecoder: JSONDecoder {
        let json = JSONDecoder()
        json.dataDecodingStrategy = .custom { try FieldDecoder(texts: .one(String(from: $0))).value(Data.self) }
        guard !isVersion1 else { return json }
        json.dateDecodingStrategy = .custom { [dates] decoder in
            let text = try (try? Double(from: decoder))?.urlText ?? String(from: decoder)
            return try FieldDecoder(texts: .one(text), dates: dates).value(Date.self)
        }
        return json
    }

    /// An app opens the URLs that it is given, so a stranger must not give it one that runs code or reads files.
    private func checkingURLs<Value>(in value: Value) throws(FieldError) -> Value {
        var unseen: [Any] = isFromOutside ? [value] : []
        var objects = Set<ObjectIdentifier>()
        while let next = unseen.popLast() {
            if let text = (next as? URL)?.absoluteString ?? (next as? URLComponents)?.string {
                // A browser ignores the whitespace and control characters in a scheme.
                let visible = PercentCoding.decode(text).unicodeScalars.filter { $0.value > 0x20 }
                guard Self.unsafeSchemes.contains(ParsedURL(String(visible)).scheme ?? "") else { continue }
                throw FieldError(reason: "comes from outside the app, so it cannot be a script, data or local URL")
            }
            let mirror = Mirror(reflecting: next)
            if mirror.displayStyle == .class, !objects.insert(ObjectIdentifier(next as AnyObject)).inserted { continue }
            unseen += sequence(first: mirror, next: \.superclassMirror).flatMap { $0.children.map(\.value) }
        }
        return value
    }

    private func unfit(_ type: Any.Type, _ expected: String, underlying: (any Error)? = nil) -> FieldError {
        let converters: [(fits: Bool, name: String)] = [
            (type is any BinaryInteger.Type, "int"), (type is any BinaryFloatingPoint.Type, "float"),
            (type == UUID.self, "uuid"),
        ]
        let converter = converters.first { $0.fits }?.name
        return FieldError(reason: "must be \(expected)", citesValue: true, converter: converter, underlying: underlying)
    }

    /// The texts of an enum that lists its cases, if they are few.
    private func choices(of type: Any.Type) -> String? {
        guard let cases = (type as? any CaseIterable.Type)?.everyCase as? [any Encodable],
            (1...20).contains(cases.count)
        else { return nil }
        let texts = cases.compactMap { try? RouteEncoder.texts(of: $0, at: .element, dates: dates)?.first?.quoted }
        return "a valid \(type) (\(texts.joined(separator: ", ")))"
    }

    private struct Elements: UnkeyedDecodingContainer {
        let field: FieldDecoder
        let texts: [String]
        var currentIndex: Int = 0

        var codingPath: [any CodingKey] { [] }
        var count: Int? { texts.count }
        var isAtEnd: Bool { currentIndex >= texts.count }

        func decodeNil() -> Bool { false }

        mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
            guard !isAtEnd else { throw FieldError(reason: "has too few values") }
            let element = FieldDecoder(
                texts: .element(texts[currentIndex]), dates: field.dates, isFromOutside: field.isFromOutside,
                isVersion1: field.isVersion1)
            let value = try element.value(type)
            currentIndex += 1
            return value
        }

        func nestedContainer<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
            throw NotNamedFields()
        }

        func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer { throw NotNamedFields() }

        func superDecoder() throws -> any Decoder { throw NotNamedFields() }
    }
}

extension CaseIterable {
    static var everyCase: [Any] { Array(allCases) }
}
