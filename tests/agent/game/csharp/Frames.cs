// What both test programs share: a frame loop, and one line of JSON for each thing that happened.
using System;
using System.Globalization;
using System.Text;
using System.Threading;
using IMissYou;

static class Frames
{
    public static void Begin()
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        Thread.CurrentThread.CurrentCulture = new CultureInfo("ru-RU"); // with its decimal comma
    }

    public static void Until(Action frame, Func<bool> done)
    {
        for (var end = DateTime.UtcNow.AddSeconds(90); !done(); Thread.Sleep(10))
        {
            if (DateTime.UtcNow > end) throw new TimeoutException();
            frame();
        }
    }

    public static void Tell(string what, object value)
    {
        Console.WriteLine(LinkJson.Write(new[] { what, value }));
    }
}
