/// The method of a request, such as `GET`. Its ASCII letters are kept in upper case.
public struct RequestMethod: Hashable, Comparable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    /// The method's name, in upper case.
    public let name: String
    /// A small number that spares the matcher from comparing names: one more than the place in `common`, or
    /// `otherCode`.
    @usableFromInline let code: UInt8

    static let common: [String] = ["GET", "POST", "PUT", "DELETE", "PATCH", "HEAD", "OPTIONS", "TRACE", "CONNECT"]
    @inlinable static var otherCode: UInt8 { 15 }

    /// Makes a method from its name in any letter case.
    public init(_ name: String) {
        let hasLowercase: Bool = name.utf8.contains { $0.isLowercaseLetter }
        self.name = hasLowercase ? String(decoding: name.utf8.map(\.uppercased), as: UTF8.self) : name
        code = Self.common.firstIndex(of: self.name).map { UInt8($0 + 1) } ?? Self.otherCode
    }

    /// Makes a method from its name in any letter case.
    @inlinable @inline(__always)
    public init(stringLiteral name: String) {
        // The optimiser folds these comparisons, so that a literal in a call costs nothing.
        switch name {
        case "GET": self.init(name, code: 1)
        case "POST": self.init(name, code: 2)
        case "PUT": self.init(name, code: 3)
        case "DELETE": self.init(name, code: 4)
        case "PATCH": self.init(name, code: 5)
        default: self.init(name)
        }
    }

    @usableFromInline
    init(_ name: String, code: UInt8) {
        self.name = name
        self.code = code
    }

    /// The method's name.
    public var description: String { name }

    /// Orders methods by name.
    public static func < (left: RequestMethod, right: RequestMethod) -> Bool { left.name < right.name }
}
