import SwitchyardMatcher

extension JSON {
    /// The value on one line.
    package var compact: String { text(depth: nil) }

    /// The value indented by two spaces a level, with no final newline.
    package var pretty: String { text(depth: 0) }

    private func text(depth: Int?) -> String {
        var bytes: [UInt8] = []
        append(to: &bytes, depth: depth)
        return String(decoding: bytes, as: UTF8.self)
    }

    private func append(to bytes: inout [UInt8], depth: Int?) {
        switch content {
        case .null: bytes += "null".utf8
        case .bool(let value): bytes += String(value).utf8
        case .number(let text): bytes += text.utf8
        case .string(let text): Self.append(text, to: &bytes)
        case .array(let values): Self.append(values.map { (nil, $0) }, between: ("[", "]"), to: &bytes, depth: depth)
        case .object(let members):
            Self.append(members.map { ($0.key, $0.value) }, between: ("{", "}"), to: &bytes, depth: depth)
        }
    }

    private static func append(
        _ items: [(key: String?, value: JSON)], between brackets: (String, String), to bytes: inout [UInt8], depth: Int?
    ) {
        let indentation = depth.map { "\n" + String(repeating: "  ", count: $0) } ?? ""
        bytes += brackets.0.utf8
        for (index, item) in items.enumerated() {
            if index > 0 { bytes += ",".utf8 }
            if depth != nil { bytes += (indentation + "  ").utf8 }
            if let key = item.key {
                append(key, to: &bytes)
                bytes += (depth == nil ? ":" : ": ").utf8
            }
            item.value.append(to: &bytes, depth: depth.map { $0 + 1 })
        }
        if !items.isEmpty { bytes += indentation.utf8 }
        bytes += brackets.1.utf8
    }

    /// Appends a quoted string. It escapes more than JSON demands, so that the result is safe on a terminal too.
    static func append(_ text: String, to bytes: inout [UInt8]) {
        bytes.append(UInt8(ascii: "\""))
        if text.utf8.allSatisfy({ $0 &- 0x20 < 0x5F && $0 != 0x22 && $0 != 0x5C }) {
            bytes += text.utf8
        } else {
            for scalar in text.unicodeScalars {
                switch scalar {
                case "\"", "\\": bytes += [UInt8(ascii: "\\"), UInt8(ascii: scalar)]
                case "\n": bytes += #"\n"#.utf8
                case "\r": bytes += #"\r"#.utf8
                case "\t": bytes += #"\t"#.utf8
                case _ where scalar.needsEscaping: bytes += "\\u\(scalar.hexadecimal(width: 4))".utf8
                default: UTF8.encode(scalar) { bytes.append($0) }
                }
            }
        }
        bytes.append(UInt8(ascii: "\""))
    }
}
