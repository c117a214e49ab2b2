#include "ui/live/guide/guide_steps.h"

#include "ui/widgets/controls.h"

#include <QDir>
#include <QTime>

namespace gb::ui {
namespace {

using StepVerdict = GuideSteps::Verdict;
using StepState = StepVerdict::State;

StepVerdict stepVerdict(bool isDone, const QString& done, const QString& missing) {
    return {isDone ? StepState::Done : StepState::Missing, isDone ? done : missing};
}

void judgeFileSteps(const GuideFacts& facts, GuideSteps::Verdicts& verdicts) {
    using Files = workspace::ExpertFiles;
    const QString folder = QDir::toNativeSeparators(toQt(facts.connection.dataFolder));
    verdicts[GuideSteps::Folder] =
        stepVerdict(facts.hasFolder, GuideSteps::tr("It is %1").arg(folder),
                    folder.isEmpty() ? GuideSteps::tr("No folder has been chosen.")
                                     : GuideSteps::tr("There is no longer a terminal in %1").arg(folder));
    if (!facts.hasFolder) {
        for (const auto step : {GuideSteps::Sources, GuideSteps::Library, GuideSteps::Compiled}) {
            verdicts.at(step).sentence = GuideSteps::tr("Choose the terminal's folder first.");
        }
        return;
    }
    const Files& files = facts.files;
    verdicts[GuideSteps::Sources] =
        stepVerdict(files.sources == Files::Sources::Installed, GuideSteps::tr("This version's files are there."),
                    files.sources == Files::Sources::Missing
                        ? GuideSteps::tr("They are not installed.")
                        : GuideSteps::tr("The files there are another version's, or have been changed."));
    verdicts[GuideSteps::Library] =
        stepVerdict(files.library == Files::Library::Present, GuideSteps::tr("A 64-bit libzmq.dll is there."),
                    files.library == Files::Library::Missing
                        ? GuideSteps::tr("There is no libzmq.dll in MQL5\\Libraries.")
                        : GuideSteps::tr("The libzmq.dll there is not a 64-bit Windows library."));
    verdicts[GuideSteps::Compiled] = stepVerdict(files.isCompiled, GuideSteps::tr("Glassbox.ex5 is up to date."),
                                                 GuideSteps::tr("Glassbox.ex5 is missing, or older than its sources."));
}

StepVerdict judgeSymbolStep(const live::Status& terminal) {
    if (!terminal.brokerSymbols) {
        return {StepState::Unknown, GuideSteps::tr("The broker's symbols are being read.")};
    }
    for (const live::QuoteStatus& quote : terminal.quotes) {
        if (quote.symbol.empty()) {
            return {StepState::Missing, toQt(quote.problem)};
        }
    }
    return {StepState::Done, GuideSteps::tr("The broker has every symbol of the watchlist and the charts.")};
}

void judgeLinkedSteps(const live::Status& terminal, GuideSteps::Verdicts& verdicts) {
    const live::LinkStatus& link = terminal.link;
    verdicts[GuideSteps::Permissions] = stepVerdict(
        link.missingPermission.empty(), GuideSteps::tr("Trading is allowed."),
        link.clockAgrees ? toQt(link.advice) : GuideSteps::tr("%1 is off.").arg(toQt(link.missingPermission)));
    const QString offset = (link.serverOffsetSeconds < 0 ? u'-' : u'+') +
                           QTime(0, 0).addSecs(static_cast<int>(std::abs(link.serverOffsetSeconds))).toString(u"HH:mm");
    verdicts[GuideSteps::Clock] = stepVerdict(
        link.clockAgrees, GuideSteps::tr("The server is at %1 from UTC now, as the zone says.").arg(offset),
        GuideSteps::tr("The server is at %1 from UTC now, and the zone is not. If it should be, check this computer's "
                       "time.")
            .arg(offset));
    verdicts[GuideSteps::Symbols] = judgeSymbolStep(terminal);
}

} // namespace

QString GuideSteps::title(Step step) {
    const std::array<QString, Count> titles{tr("Terminal's folder"), tr("Expert Advisor"),  tr("ZeroMQ library"),
                                            tr("Compiling"),         tr("Token and ports"), tr("Link"),
                                            tr("Permissions"),       tr("Server's clock"),  tr("Symbol names")};
    return titles.at(step);
}

QString GuideSteps::instructions(Step step) {
    const std::array<QString, Count> texts{
        tr("Choose the data folder of your MetaTrader 5, which holds MQL5. In MetaTrader, File > Open Data Folder "
           "shows it."),
        tr("The Expert Advisor relays quotes and orders. Its sources go to MQL5\\Experts\\Glassbox. It has only been "
           "tried in a simulated terminal, so start on a demo account."),
        tr("The Expert Advisor needs a 64-bit Windows build of libzmq 4. The step before installs one if it came "
           "with Glassbox. If not, get one from zeromq.org and choose its DLL. A libsodium.dll beside it is copied "
           "too."),
        tr("Open Glassbox.mq5 in MetaEditor, and press F7."),
        tr("The token is a password between Glassbox and the Expert Advisor: whoever has it can trade the account. "
           "Make one, and paste it into the Expert Advisor's inputs, which also have the two ports."),
        tr("In MetaTrader, drag Glassbox from the Navigator onto one chart. Tick Allow DLL imports, and enter the "
           "token. The Experts tab should say that it is listening. Connecting sends no order."),
        tr("Turn on Algo Trading in MetaTrader's toolbar, and tick Allow Algo Trading in the Expert Advisor's "
           "properties."),
        tr("Most servers keep ny+7: New York's time and seven hours. Others keep UTC, an offset such as +02:00, or a "
           "zone such as Europe/Athens. A fixed offset is wrong for a server that has summer time."),
        tr("A suffix, as in XAUUSD.a, is found by itself. Map a name if your broker calls it something else, such as "
           "GOLD, or has two that fit.")};
    return texts.at(step);
}

GuideSteps::Verdicts GuideSteps::judge(const GuideFacts& facts, const live::Status* terminal) {
    using State = live::LinkStatus::State;
    Verdicts verdicts;
    verdicts.fill({StepState::Unknown, tr("This is known once the terminal is linked.")});
    judgeFileSteps(facts, verdicts);
    verdicts[Token] = stepVerdict(facts.hasToken, tr("Glassbox has a token."), tr("There is no token yet."));
    if (terminal == nullptr) {
        verdicts[Link] = {StepState::Missing, tr("Glassbox is not connected.")};
        return verdicts;
    }
    const live::LinkStatus& link = terminal->link;
    const live::AccountId account = link.account.value_or(live::AccountInfo{}).id;
    const bool isLinked = link.state == State::Ready || (link.state == State::ReadOnly && terminal->paper);
    verdicts[Link] = stepVerdict(
        isLinked, tr("Linked to account %1 on %2.").arg(QString::number(account.login), toQt(account.server)),
        link.advice.empty() ? tr("Waiting for the terminal.") : toQt(link.advice));
    // Whoever has set it up by hand need not show where.
    for (const Step step : {Folder, Sources, Library, Compiled}) {
        if (link.state != State::Offline && link.state != State::Rejected &&
            verdicts.at(step).state != StepState::Done) {
            verdicts.at(step) = {StepState::Done, tr("Nothing is needed: the Expert Advisor answers.")};
        }
    }
    if (isLinked) {
        judgeLinkedSteps(*terminal, verdicts);
    }
    return verdicts;
}

} // namespace gb::ui
