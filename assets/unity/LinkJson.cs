// JSON as plain values, because Unity's own reader knows no dictionaries. No UnityEngine here.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace IMissYou
{
    /// <summary>A JSON object. A missing key reads as empty, so a newer or older server breaks nothing.</summary>
    public class Fields : Dictionary<string, object>
    {
        public object Get(string key) { object value; return TryGetValue(key, out value) ? value : null; }
        public string Text(string key) { return Get(key) as string ?? ""; }
        public double Number(string key) { return Get(key) as double? ?? 0; }
        public bool Flag(string key) { return Get(key) as bool? ?? false; }
        public Fields Child(string key) { return Get(key) as Fields ?? new Fields(); }
        public List<object> Items(string key) { return Get(key) as List<object> ?? new List<object>(); }
    }

    public sealed class LinkJson
    {
        readonly string text;
        int at;

        LinkJson(string text) { this.text = text; }

        /// <summary>Fields, List of object, string, double, bool or null. Throws FormatException.</summary>
        public static object Parse(string text) { return new LinkJson(text).ReadValue(); }

        public static string Write(object value)
        {
            var output = new StringBuilder();
            Write(value, output);
            return output.ToString();
        }

        static void Write(object value, StringBuilder output)
        {
            if (value == null) output.Append("null");
            else if (value is bool) output.Append((bool)value ? "true" : "false");
            else if (value is string) WriteText((string)value, output);
            else if (value is IDictionary)
            {
                var separator = "";
                output.Append('{');
                foreach (DictionaryEntry entry in (IDictionary)value)
                {
                    WriteText(entry.Key.ToString(), output.Append(separator));
                    Write(entry.Value, output.Append(':'));
                    separator = ",";
                }
                output.Append('}');
            }
            else if (value is IEnumerable)
            {
                var separator = "";
                output.Append('[');
                foreach (var item in (IEnumerable)value)
                {
                    Write(item, output.Append(separator));
                    separator = ",";
                }
                output.Append(']');
            }
            else
            {
                // Invariant, or a Russian system would write 1,5.
                var number = Convert.ToDouble(value, CultureInfo.InvariantCulture);
                var finite = !double.IsNaN(number) && !double.IsInfinity(number);
                output.Append(finite ? number.ToString("0.####", CultureInfo.InvariantCulture) : "null");
            }
        }

        static void WriteText(string value, StringBuilder output)
        {
            output.Append('"');
            foreach (var letter in value)
            {
                if (letter < ' ' || letter == '"' || letter == '\\') output.AppendFormat("\\u{0:x4}", (int)letter);
                else output.Append(letter);
            }
            output.Append('"');
        }

        object ReadValue()
        {
            if (Take("{"))
            {
                var fields = new Fields();
                while (!Take("}"))
                {
                    Expect("\"");
                    var key = ReadText();
                    Expect(":");
                    fields[key] = ReadValue();
                    Take(",");
                }
                return fields;
            }
            if (Take("["))
            {
                var items = new List<object>();
                while (!Take("]"))
                {
                    items.Add(ReadValue());
                    Take(",");
                }
                return items;
            }
            if (Take("\"")) return ReadText();
            if (Take("true")) return true;
            if (Take("false")) return false;
            if (Take("null")) return null;
            var start = at;
            while (at < text.Length && "+-.eE0123456789".IndexOf(text[at]) >= 0) at++;
            return double.Parse(text.Substring(start, at - start), NumberStyles.Float, CultureInfo.InvariantCulture);
        }

        string ReadText()
        {
            var output = new StringBuilder();
            for (var letter = Next(); letter != '"'; letter = Next())
            {
                if (letter == '\\')
                {
                    letter = Next();
                    var escape = "bfnrt".IndexOf(letter);
                    if (escape >= 0) letter = "\b\f\n\r\t"[escape];
                    else if (letter == 'u')
                        letter = (char)Convert.ToInt32(new string(new[] { Next(), Next(), Next(), Next() }), 16);
                }
                output.Append(letter);
            }
            return output.ToString();
        }

        char Next()
        {
            if (at >= text.Length) throw new FormatException("The JSON ends too early.");
            return text[at++];
        }

        bool Take(string wanted)
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
            if (string.CompareOrdinal(text, at, wanted, 0, wanted.Length) != 0) return false;
            at += wanted.Length;
            return true;
        }

        void Expect(string wanted)
        {
            if (!Take(wanted)) throw new FormatException("The JSON lacks " + wanted + " at " + at + ".");
        }
    }
}
