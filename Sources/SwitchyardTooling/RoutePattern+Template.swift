import SwitchyardMatcher

extension RoutePattern {
    /// Reads a path of OpenAPI, in which only braces mean anything.
    ///
    /// Real documents go beyond that: `{key+}` and `{+key}` span segments, `{id:\d+}` has a regex, `?key=value` is a
    /// condition, and a fragment only tells two operations apart.
    init(template: String) throws(PatternError) {
        var plain = ""
        var escaped = ""
        var names: [String] = []
        var rest = template.unicodeScalars[...]
        while let scalar = rest.popFirst(), scalar != "#" {
            if scalar == "{", let inside = Self.takeBraced(from: &rest) {
                let parameter = Self.parameter(inside, names: &names)
                plain += parameter
                escaped += parameter
            } else {
                let isSpecial = "\\*<".unicodeScalars.contains(scalar)
                plain += (isSpecial ? "\\" : "") + String(scalar)
                escaped += PercentCoding.encode(String(scalar), keeping: "/%?&={")
            }
        }
        // The plain form reads better. The escaped one is for text that our syntax would take for a parameter or an error.
        if let pattern = try? RoutePattern(plain), pattern.parameterNames == names {
            self = pattern
        } else {
            try self.init(escaped)
        }
    }

    /// The text up to the brace that closes one which has just been taken.
    private static func takeBraced(from rest: inout Substring.UnicodeScalarView) -> String? {
        var depth = 1
        let inside = rest.prefix { scalar in
            depth += scalar == "{" ? 1 : scalar == "}" ? -1 : 0
            return depth > 0
        }
        guard depth == 0 else { return nil }
        rest = rest[inside.endIndex...].dropFirst()
        return String(inside)
    }

    private static func parameter(_ inside: String, names: inout [String]) -> String {
        let written: Substring = inside.prefix { $0 != ":" && $0 != "=" }
        let spans = "+*".contains { written.first == $0 || written.last == $0 }
        let words = written.split { !$0.isLetter && !$0.isNumber && !"_-.".contains($0) }
        var name = words.joined(separator: "_").split(separator: ".").joined(separator: ".")
        if names.contains(name) { name += "_\(names.count + 1)" }
        names.append(name)
        return "{\(name)\(spans ? ":.+" : inside.dropFirst(written.count))}"
    }
}
