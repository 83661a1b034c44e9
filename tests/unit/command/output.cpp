#include <support/catch.hpp>
#include <support/process.hpp>

using test::command;
using test::contains;

namespace {

const std::string result = "n,outcome,move\n2,win,1\n";

/// In the script, `put` is the command that writes `result`.
test::finished_run script(const std::string& lines) {
    return test::scratch_folder().run("put() { foregone divisor 2 --format csv \"$@\"; }\n" + lines);
}

} // namespace

TEST_CASE("a full disk or a closed pipe is a message and a failure") {
    for (const char* arguments : {"guess 10 >/dev/full", "guess 10 -o /dev/full", "--help >/dev/full"}) {
        const auto full = command(arguments);
        CHECK(full.status == 1);
        CHECK(contains(full.err, "No space left"));
    }
    const auto closed = command("guess 1000000 --table | head -1; exit ${PIPESTATUS[0]}");
    CHECK(closed.status == 1);
    CHECK(contains(closed.err, "Broken pipe"));
}

TEST_CASE("-o leaves the old file, and no other, when it fails") {
    const test::scratch_folder folder;
    folder.write("out", "old");
    for (const std::string before : {":", "ln out twin"}) {
        CHECK(folder.run(before + "; foregone guess 0 -o out").status == 2);
        CHECK(folder.run("ulimit -f 1; foregone guess 9000 --table -o out").status == 1);
        CHECK(folder.read("out") == "old");
    }
    CHECK(contains(folder.run("foregone guess 3 -o none/out").err, "No such file"));
    CHECK(contains(folder.run("foregone guess 3 -o .").err, "Is a directory"));
    CHECK(folder.run("ls -A").out == "out\ntwin\n");
}

TEST_CASE("-o writes to an open stream as it was opened") {
    for (const std::string line :
         {"put -o /dev/stdout >>log", "put -o /dev/stderr 2>>log", "put -o /dev/fd/7 7>>log",
          "put -o - >>log", "ln -s /dev/stdout link; put -o link >>log",
          "ln -s /dev/fd streams; put -o streams/1 >>log", "exec 7>>log; put -o /proc/$$/fd/7",
          "put -o /dev/stdout | cat >>log"}) {
        CAPTURE(line);
        CHECK(script("echo keep >log; " + line + "; cat log").out == "keep\n" + result);
    }
    CHECK(script("{ echo a; put -o /dev/stdout; echo b; } >log; cat log").out == "a\n" + result + "b\n");
    CHECK(script("echo keep >log; put -o /dev/stdin <log; echo $?; cat log").out == "1\nkeep\n");
    CHECK(script("put -o /dev/fd/77").status == 1);
    CHECK(script("mkfifo pipe; put -o pipe & cat pipe; test -p pipe && echo pipe").out == result + "pipe\n");
}

TEST_CASE("-o follows links to their end, and keeps them") {
    const std::string chain = "mkdir d; ln -s d/b a; ln -s c d/b; ";
    for (const std::string before : {"", "echo old >d/c; "}) {
        CHECK(script(chain + before + "put -o a; readlink a d/b; cat d/c; ls -A d").out ==
              "d/b\nc\n" + result + "b\nc\n");
    }
    CHECK(script("ln -s a b; ln -s b a; put -o a; echo $?; readlink a").out == "1\nb\n");
}

TEST_CASE("-o keeps a file's other names, mode and owner") {
    for (const std::string old : {"echo", "seq 99999"}) {
        CHECK(script(old + " >a; ln a b; put -o a; cat b; ls -A").out == result + "a\nb\n");
    }
    CHECK(script("echo >a; ln a b; foregone guess 9000 --table -o a; foregone guess 9000 --table | cmp - b")
              .status == 0);
    CHECK(script("echo >a; chmod 2750 a; put -o a; stat -c %a a").out == "2750\n");
    CHECK(script("umask 027; put -o a; stat -c %a a").out == "640\n");
    // Only root can give a file away.
    CHECK(
        script(
            "echo >a; chown 123:456 a; was=$(stat -c %u:%g a); put -o a && [[ $(stat -c %u:%g a) == $was ]]")
            .status == 0);
}

TEST_CASE("-o refuses a read-only file, to root too") {
    for (const std::string name : {"a", "link"}) {
        const auto run =
            script("echo old >a; chmod 444 a; ln -s a link; put -o " + name + "; echo $?; cat a");
        CHECK(run.out == "1\nold\n");
        CHECK(contains(run.err, "read-only"));
    }
}

TEST_CASE("-o takes any name that the file system does") {
    const std::string longest(255, 'x');
    CHECK(script("put -o " + longest + "; cat x*").out == result);
    CHECK(script("put -o x" + longest + "; echo $?; ls -A").out == "1\n");
}

TEST_CASE("the output may not be the price file") {
    for (const std::string line : {"s -o s", "s -o ./s", "s -o link", "link -o s", "s -o twin", "- -o s <s",
                                   "/dev/stdin -o s <s", "s >>s", "s -o /dev/stdout >>s"}) {
        const auto run = script("echo 4 5 >s; ln -s s link; ln s twin; foregone guess --prices " + line +
                                "; echo $?; cat s");
        CAPTURE(line);
        CHECK(run.out == "2\n4 5\n");
        CHECK(contains(run.err, "same file"));
    }
    CHECK(script("echo 4 5 >s; cp s copy; foregone guess --prices s -o copy").status == 0);
}

TEST_CASE("with standard error closed, a warning does not land in the file") {
    const auto run = script("echo level,price 1,1 3,1 2,1 | tr ' ' '\\n' | foregone guess --prices - "
                            "--format csv -o a 2>&-; cat a");
    CHECK(run.out.starts_with("n,cost,"));
}

TEST_CASE("a signal removes the unfinished file and is raised again") {
    // xargs ends with 125 only if a signal ended its command.
    const std::string interrupt = R"sh(echo old >out; mkfifo idle; exec 7<>idle; read -r signal; read -r work
        xargs env --default-signal bash -c "echo \$\$ >pid; exec foregone $work" &
        until [[ -s asked ]] || compgen -G '.foregone-*' >/dev/null; do sleep 0.02; done
        kill -$signal $(<pid); wait $!; echo $?; rm -f asked idle pid; ls -A; cat out)sh";
    for (const std::string signal : {"INT\n", "TERM\n", "HUP\n"}) {
        for (const char* work : {"heap --octal 0.04 --period 30000000 -o out", "guess --prices idle -o out",
                                 "guess 10 --play <idle >asked"}) {
            const auto run = test::scratch_folder().run(interrupt, signal + work);
            CAPTURE(signal, work);
            CHECK(run.out == "125\nout\nold\n");
            CHECK(contains(run.err, "foregone: interrupted\n"));
        }
    }
}

TEST_CASE("Ctrl-C stops a shell loop around the command") {
    const auto run = script(R"(mkfifo idle; exec 7<>idle; set -m
        env --default-signal bash -c 'for n in 9 0; do foregone guess $n --play <idle >asked; echo next; done' &
        set +m
        until [[ -s asked ]]; do sleep 0.02; done
        kill -INT -- -$!; wait $!; echo $?)");
    CHECK(run.out == "130\n");
}
