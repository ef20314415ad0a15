/// What a route type says about the fields of one of its cases.
struct FieldRules {
    /// Nil if the type has declared them in a form that cannot be read.
    let defaults: [String: String]?
    let dates: DateCoding
    var caseName: String?

    /// The rules for values that belong to no route type.
    init() {
        defaults = [:]
        dates = .iso8601
    }

    init<R: Route>(_ type: R.Type, caseName: String? = nil) {
        dates = R.dateCoding
        self.caseName = caseName
        let declared = R.defaults
        defaults = declared as? [String: String] ?? Self.texts(of: declared, dates: R.dateCoding)
    }

    func defaultText(for field: String) -> String? {
        guard let defaults, !defaults.isEmpty else { return nil }
        return caseName.flatMap { defaults[$0 + "." + field] } ?? defaults[field]
    }

    private static func texts(of declared: Any, dates: DateCoding) -> [String: String]? {
        // If an enum has a case called `defaults`, Swift hands us that case. The type then has no defaults.
        guard !(declared is any Route) else { return [:] }
        guard let values = declared as? [String: any Encodable] else { return nil }
        let texts = values.compactMapValues { value in
            (try? RouteEncoder.texts(of: value, at: .field, dates: dates)).flatMap { $0.count == 1 ? $0[0] : nil }
        }
        return texts.count == values.count ? texts : nil
    }
}

extension CodingKey {
    /// Whether this is a key such as `_0`, which Swift gives to a case's value that has no label.
    var isUnlabelled: Bool {
        let name = stringValue.utf8
        return name.first == UInt8(ascii: "_") && name.count > 1 && name.dropFirst().allSatisfy(\.isDigit)
    }
}

/// A value has more structure than the place where it was met can hold. For a field that means: use JSON.
struct NotNamedFields: Error, CustomStringConvertible {
    var description: String {
        "a route must be coded as one level of named fields, so an enum must conform to RouteSet, not to Route"
    }
}
