/// A JSON value. Objects keep their order, and a value that was read knows its place in the file.
///
/// This is written by hand because Foundation's coders keep neither: findings point to the line and column of a rule,
/// and the order of keys is part of the commands' output.
package struct JSON: Sendable {
    package typealias Member = (key: String, value: JSON)

    enum Content: Sendable {
        case null
        case bool(Bool)
        /// A number as it is written, so that no digit is lost.
        case number(String)
        case string(String)
        case array([JSON])
        case object([Member])
    }

    package static let null: JSON = JSON(content: .null)

    var content: Content
    package var place: TextPlace?
}

extension JSON {
    package init(_ value: String) { self.init(content: .string(value)) }
    package init(_ value: Int) { self.init(content: .number(String(value))) }
    package init(_ value: Bool) { self.init(content: .bool(value)) }
    package init(_ values: [JSON]) { self.init(content: .array(values)) }

    /// A number, or null for an infinity or a NaN, which JSON lacks.
    package init(_ value: Double) { self.init(content: value.isFinite ? .number(String(value)) : .null) }

    package init(members: [(String, JSON)]) { self.init(content: .object(members)) }

    package var string: String? { if case .string(let value) = content { value } else { nil } }
    package var int: Int? { if case .number(let text) = content { Int(text) } else { nil } }
    package var double: Double? { if case .number(let text) = content { Double(text) } else { nil } }
    package var bool: Bool? { if case .bool(let value) = content { value } else { nil } }
    package var array: [JSON]? { if case .array(let values) = content { values } else { nil } }
    package var members: [Member]? { if case .object(let members) = content { members } else { nil } }

    /// The value of an object's key; the last, if the key is repeated.
    package subscript(key: String) -> JSON? {
        members?.last { $0.key == key }?.value
    }

    /// What sort of value this is, for messages: "a string", "an array".
    package var kindName: String {
        switch content {
        case .null: "null"
        case .bool: "a Boolean"
        case .number: "a number"
        case .string: "a string"
        case .array: "an array"
        case .object: "an object"
        }
    }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
    ExpressibleByBooleanLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    package init(stringLiteral value: String) { self.init(content: .string(value)) }
    package init(integerLiteral value: Int) { self.init(value) }
    package init(floatLiteral value: Double) { self.init(value) }
    package init(booleanLiteral value: Bool) { self.init(content: .bool(value)) }
    package init(arrayLiteral values: JSON...) { self.init(content: .array(values)) }
    package init(dictionaryLiteral members: (String, JSON)...) { self.init(members: members) }
}
