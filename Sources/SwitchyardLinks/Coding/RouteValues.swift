import Foundation

/// A route's values as text, ready to be written into a URL or compared with a guard's pattern.
package struct RouteValues {
    package final class Field: Equatable {
        package let name: String
        /// One text, or a list's elements. None if there is a `failure`.
        package let texts: [String]
        let value: Any
        let dates: DateCoding
        package let isDefault: Bool
        /// Why the value cannot be written.
        package let failure: (any Error)?

        /// Nil for a value that is nil.
        init?(_ name: String, _ value: some Encodable, rules: FieldRules) {
            var texts: [String]? = []
            var failure: (any Error)?
            do { texts = try RouteEncoder.texts(of: value, at: .field, dates: rules.dates) } catch { failure = error }
            guard let texts else { return nil }
            self.texts = texts
            self.failure = failure
            self.name = name
            self.value = value
            dates = rules.dates
            isDefault = texts.count == 1 && texts[0] == rules.defaultText(for: name)
        }

        /// The text, if it could fill a pattern's parameter.
        package var scalar: String? { texts.count == 1 ? texts[0] : nil }

        package static func == (left: Field, right: Field) -> Bool {
            left.name == right.name && left.texts == right.texts
        }
    }

    /// The fields that are not nil, in the order that the route encodes them.
    package var all: [Field] = []
    /// For a set, the name of its case, and then those of the sets nested in it.
    package var cases: [String] = []
    /// The routes nested in a set's case, the outermost first.
    package var nested: [any Route] = []

    package init(_ route: some Route) throws(RoutingError) {
        do {
            self = try RouteEncoder.values(of: route)
        } catch {
            throw RoutingError(.badParameter, "\(type(of: route)) cannot be encoded: \(error)", underlying: error)
        }
    }

    package init(fields: [Field] = []) {
        all = fields
    }

    package init(_ values: [String: String]) {
        all = values.sorted { $0.key < $1.key }.compactMap { Field($0.key, $0.value, rules: FieldRules()) }
    }

    package subscript(name: String) -> Field? { all.first { $0.name == name } }

    /// Throws unless `decoded`, which was read from the URL, is `route`, from which these values were taken.
    package func confirm(_ route: any Route, comesBackAs decoded: any Route, from url: String) throws(RoutingError) {
        // A `Set` inside JSON may be written in another order each time, so `==` is asked before the texts are
        // compared.
        if (route as? any Equatable)?.equals(decoded) == true { return }
        let again = try RouteValues(decoded)
        if type(of: route) == type(of: decoded), again.cases == cases, again.all == all { return }
        let changed = (all + again.all).first { !all.contains($0) || !again.all.contains($0) }
        let label = (["\(type(of: route))"] + cases + [changed?.name ?? "self"]).joined(separator: ".")
        throw RoutingError(.badParameter, "\(label) would be read back from \(url.quotedURL) as another value")
    }
}

// Comparing a field with a guard's text.
extension RouteValues.Field {
    /// Whether the field has only one way to be written.
    package var isText: Bool { type(of: value) == String.self || type(of: value) == [String].self }

    /// Whether the text stands for the field's value, or for one of its elements. True if that cannot be told.
    package func holds(_ text: String) -> Bool {
        func decode(_ type: (some Decodable).Type) -> Any? {
            try? FieldDecoder(texts: .one(text), dates: dates).value(type)
        }
        guard let type = type(of: value) as? any Decodable.Type, let other = decode(type) as? any Encodable else {
            return false
        }
        let isEqual = (value as? any Equatable)?.equals(other)
        guard isEqual != true, failure == nil else { return isEqual ?? true }
        return (try? RouteEncoder.texts(of: other, at: .field, dates: dates))?.contains(where: texts.contains) ?? false
    }

    /// The other ways in which its values are commonly written, for a guard's regex.
    package var usualTexts: [String] {
        texts.compactMap { text in
            if text.utf8.count == 36, UUID(uuidString: text) != nil { return text.lowercased() }
            return text.hasSuffix(".0") ? String(text.dropLast(2)) : ["true": "1", "false": "0"][text]
        }
    }
}

extension Equatable {
    fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}
