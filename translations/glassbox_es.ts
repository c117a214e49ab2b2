<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ApiDialog</name>
    <message>
        <source>REST API</source>
        <translation>API REST</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Made when the API is turned on</source>
        <translation>Se genera al activar la API</translation>
    </message>
    <message>
        <source>Programs on this computer that have the token can edit and backtest playbooks, arm them on paper, read the journal and throw the kill switch. They cannot arm or reload anything on a real account.</source>
        <translation>Los programas de este equipo que tengan el token pueden editar playbooks, hacerles backtest, activarlos en simulado, leer el diario y accionar la parada de emergencia. No pueden activar ni recargar nada en una cuenta real.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>That is not a port. Use a number from 1024 to 65535.</source>
        <translation>Eso no es un puerto. Use un número de 1024 a 65535.</translation>
    </message>
    <message>
        <source>It is the one in GLASSBOX_API_TOKEN.</source>
        <translation>Es el de GLASSBOX_API_TOKEN.</translation>
    </message>
    <message>
        <source>It is kept in the system's keychain.</source>
        <translation>Se guarda en el llavero del sistema.</translation>
    </message>
    <message>
        <source>It lasts until you quit, since the system's keychain does not hold it.</source>
        <translation>Dura hasta que usted salga, ya que no está en el llavero del sistema.</translation>
    </message>
    <message>
        <source>Serving at %1. /api/openapi.json describes it.</source>
        <translation>Disponible en %1. /api/openapi.json la describe.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>It is off.</source>
        <translation>Está desactivada.</translation>
    </message>
    <message>
        <source>Serve the REST API while Glassbox is open</source>
        <translation>Servir la API REST mientras Glassbox esté abierto</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Alt+C</source>
        <translation>Alt+C</translation>
    </message>
    <message>
        <source>New token</source>
        <translation>Nuevo token</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>The REST API could not start</source>
        <translation>No se pudo iniciar la API REST</translation>
    </message>
    <message>
        <source>REST API at %1</source>
        <translation>API REST en %1</translation>
    </message>
    <message>
        <source>REST API…</source>
        <translation>API REST…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
</context>
<context>
    <name>Arming</name>
    <message>
        <source>It alerts you to each entry and exit, and sends nothing.</source>
        <translation>Le avisa de cada entrada y salida, y no envía nada.</translation>
    </message>
    <message>
        <source>Each entry waits for your approval. Exits and management are automatic.</source>
        <translation>Cada entrada espera su aprobación. Las salidas y la gestión son automáticas.</translation>
    </message>
    <message>
        <source>It enters, manages and exits without asking.</source>
        <translation>Entra, gestiona y sale sin preguntar.</translation>
    </message>
    <message>
        <source>It trades on paper.</source>
        <translation>Opera en simulado.</translation>
    </message>
    <message>
        <source>It trades REAL money, so you will be asked once more.</source>
        <translation>Opera con dinero REAL, así que se le preguntará una vez más.</translation>
    </message>
    <message>
        <source>It trades on the demo account.</source>
        <translation>Opera en la cuenta demo.</translation>
    </message>
    <message>
        <source>This text replaces the version that is armed.</source>
        <translation>Este texto reemplaza la versión activada.</translation>
    </message>
    <message>
        <source>It stays under its rulebook.</source>
        <translation>Sigue sujeto a su reglamento.</translation>
    </message>
    <message>
        <source>%1 was not armed.</source>
        <translation>%1 no se activó.</translation>
    </message>
    <message>
        <source>Arm on a REAL account</source>
        <translation>Activar en una cuenta REAL</translation>
    </message>
    <message>
        <source>Arm on REAL %1</source>
        <translation>Activar en REAL %1</translation>
    </message>
    <message>
        <source>Arm a playbook or a rulebook</source>
        <translation>Activar un playbook o un reglamento</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>A playbook</source>
        <translation>Un playbook</translation>
    </message>
    <message>
        <source>A playbook, gated by a rulebook</source>
        <translation>Un playbook, filtrado por un reglamento</translation>
    </message>
    <message>
        <source>A rulebook's models</source>
        <translation>Los modelos de un reglamento</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>Playbook</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Autonomy</source>
        <translation>Autonomía</translation>
    </message>
    <message>
        <source>The account is not connected.</source>
        <translation>La cuenta no está conectada.</translation>
    </message>
    <message>
        <source>Name the symbols, with commas between them.</source>
        <translation>Indique los símbolos, separados por comas.</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Ceder</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>No phase of it manages a position on this side.</source>
        <translation>Ninguna de sus fases gestiona una posición de este lado.</translation>
    </message>
    <message>
        <source>From the next bar on, this phase moves the levels and closes the position without asking. The playbook opens nothing.</source>
        <translation>Desde la próxima barra, esta fase mueve los niveles y cierra la posición sin preguntar. El playbook no abre nada.</translation>
    </message>
    <message>
        <source>Not handed over: %1.</source>
        <translation>No se cedió: %1.</translation>
    </message>
</context>
<context>
    <name>ChartIndicatorChoice</name>
    <message>
        <source>Add an indicator</source>
        <translation>Añadir un indicador</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>Indicador</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>O %1</source>
        <translation>O %1</translation>
    </message>
    <message>
        <source>H %1</source>
        <translation>H %1</translation>
    </message>
    <message>
        <source>L %1</source>
        <translation>L %1</translation>
    </message>
    <message>
        <source>C %1</source>
        <translation>C %1</translation>
    </message>
    <message>
        <source>Vol %1</source>
        <translation>Vol %1</translation>
    </message>
    <message>
        <source>· %1 more: drag the divider up</source>
        <translation>· %1 más: arrastre el divisor hacia arriba</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>Fase: %1</translation>
    </message>
    <message>
        <source>%1
Other refusals here: %2</source>
        <translation>%1
Otros rechazos aquí: %2</translation>
    </message>
    <message>
        <source>%1
No orders from %2 to %3</source>
        <translation>%1
Sin órdenes de %2 a %3</translation>
    </message>
    <message>
        <source>%1, %2
Known from %3</source>
        <translation>%1, %2
Se conoce desde %3</translation>
    </message>
    <message>
        <source>London</source>
        <translation>Londres</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapamiento</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>Nueva York</translation>
    </message>
    <message>
        <source>BOS</source>
        <translation>BOS</translation>
    </message>
    <message>
        <source>CHoCH</source>
        <translation>CHoCH</translation>
    </message>
    <message>
        <source>OB</source>
        <translation>OB</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Breaker</translation>
    </message>
    <message>
        <source>FVG</source>
        <translation>FVG</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Swing high</source>
        <translation>Máximo de swing</translation>
    </message>
    <message>
        <source>Swing low</source>
        <translation>Mínimo de swing</translation>
    </message>
    <message>
        <source>Bullish break of structure</source>
        <translation>Ruptura de estructura alcista</translation>
    </message>
    <message>
        <source>Bearish break of structure</source>
        <translation>Ruptura de estructura bajista</translation>
    </message>
    <message>
        <source>Bullish change of character</source>
        <translation>Cambio de carácter alcista</translation>
    </message>
    <message>
        <source>Bearish change of character</source>
        <translation>Cambio de carácter bajista</translation>
    </message>
    <message>
        <source>Bullish order block</source>
        <translation>Bloque de órdenes alcista</translation>
    </message>
    <message>
        <source>Bearish order block</source>
        <translation>Bloque de órdenes bajista</translation>
    </message>
    <message>
        <source>Bullish breaker</source>
        <translation>Breaker alcista</translation>
    </message>
    <message>
        <source>Bearish breaker</source>
        <translation>Breaker bajista</translation>
    </message>
    <message>
        <source>Bullish fair value gap</source>
        <translation>Hueco de valor justo alcista</translation>
    </message>
    <message>
        <source>Bearish fair value gap</source>
        <translation>Hueco de valor justo bajista</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1, %2
%3: known from %4</source>
        <translation>%1, %2
%3: se conoce desde %4</translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation>SL %1</translation>
    </message>
    <message>
        <source>TP %1</source>
        <translation>TP %1</translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Nothing odd was found.</source>
        <translation>No se encontró nada anómalo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No symbol</source>
        <translation>Sin símbolo</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>%1 bars</source>
        <translation>%1 barras</translation>
    </message>
    <message>
        <source>First (%1)</source>
        <translation>Primera (%1)</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>Reloj de los datos</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Dígitos</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spread</translation>
    </message>
    <message>
        <source>in the file</source>
        <translation>en el archivo</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Conflicts with the stored bars</source>
        <translation>Conflictos con las barras guardadas</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>Períodos</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The feed clock was assumed. If it is another, delete the history and import it again.</source>
        <translation>El reloj de los datos es una suposición. Si es otro, elimine el historial y vuelva a importarlo.</translation>
    </message>
    <message>
        <source>Some of the bars have no spread.</source>
        <translation>Algunas barras no tienen spread.</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>Importado de</translation>
    </message>
</context>
<context>
    <name>DateFormat</name>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>MMM</source>
        <translation>MMM</translation>
    </message>
    <message>
        <source>yyyy</source>
        <translation>yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm</source>
        <translation>d MMM yyyy HH:mm</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy HH:mm</source>
        <translation>ddd d MMM yyyy HH:mm</translation>
    </message>
</context>
<context>
    <name>DeskWords</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Buy limit</source>
        <translation>Compra límite</translation>
    </message>
    <message>
        <source>Sell limit</source>
        <translation>Venta límite</translation>
    </message>
    <message>
        <source>Buy stop</source>
        <translation>Compra stop</translation>
    </message>
    <message>
        <source>Sell stop</source>
        <translation>Venta stop</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Venta</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Asks first</source>
        <translation>Pregunta antes</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Signals only</source>
        <translation>Solo señales</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>NO LINK · these prices are old</source>
        <translation>SIN CONEXIÓN · estos precios son antiguos</translation>
    </message>
    <message>
        <source>NO PRICE YET</source>
        <translation>AÚN SIN PRECIO</translation>
    </message>
    <message>
        <source>STALE PRICE · no quote for %1</source>
        <translation>PRECIO DESACTUALIZADO · sin cotización desde hace %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1: falta el valor.</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 no puede ser %2.</translation>
    </message>
    <message>
        <source>Type a number above 0, with a point for decimals.</source>
        <translation>Escriba un número mayor que 0, con punto para los decimales.</translation>
    </message>
    <message>
        <source>It takes at most %1 decimals.</source>
        <translation>Admite como máximo %1 decimales.</translation>
    </message>
</context>
<context>
    <name>EditTradesPanel</name>
    <message>
        <source>Preparing the chart</source>
        <translation>Preparando el gráfico</translation>
    </message>
    <message>
        <source>Previous trade</source>
        <translation>Operación anterior</translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation>Alt+PgUp</translation>
    </message>
    <message>
        <source>Next trade</source>
        <translation>Operación siguiente</translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation>Alt+PgDown</translation>
    </message>
    <message>
        <source>The trades appear here once the backtest has run.</source>
        <translation>Las operaciones aparecen aquí tras ejecutar el backtest.</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 de %2 · %3</translation>
    </message>
    <message>
        <source>No trade was made.</source>
        <translation>No hubo operaciones.</translation>
    </message>
</context>
<context>
    <name>EquitySpark</name>
    <message>
        <source>Equity curve</source>
        <translation>Curva de patrimonio</translation>
    </message>
    <message>
        <source>Equity: the solid line is this edit, and the dotted one the saved version</source>
        <translation>Patrimonio: la línea continua es esta edición, y la punteada, la versión guardada</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>Patrimonio</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pausa</translation>
    </message>
</context>
<context>
    <name>FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>No errors and no warnings.</source>
        <translation>Sin errores ni advertencias.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>no rules</source>
        <translation>sin reglas</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1, y %2 más</translation>
    </message>
</context>
<context>
    <name>GraphEdits</name>
    <message>
        <source>Add phase</source>
        <translation>Añadir fase</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>Empezar en %1</translation>
    </message>
    <message>
        <source>Add transition</source>
        <translation>Añadir transición</translation>
    </message>
    <message>
        <source>Add timeout</source>
        <translation>Añadir tiempo límite</translation>
    </message>
    <message>
        <source>Add the move after a trade</source>
        <translation>Añadir el paso tras una operación</translation>
    </message>
    <message>
        <source>Lead to %1</source>
        <translation>Llevar a %1</translation>
    </message>
    <message>
        <source>Delete edge</source>
        <translation>Eliminar flecha</translation>
    </message>
    <message>
        <source>Try earlier</source>
        <translation>Evaluar antes</translation>
    </message>
    <message>
        <source>Try later</source>
        <translation>Evaluar después</translation>
    </message>
    <message>
        <source>Move phase</source>
        <translation>Mover fase</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>A playbook with errors cannot be mirrored. Mend those that Findings shows.</source>
        <translation>Un playbook con errores no se puede reflejar. Corrija los que muestra Hallazgos.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
</context>
<context>
    <name>GraphWords</name>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>Any of:</source>
        <translation>Alguna de:</translation>
    </message>
    <message>
        <source>All of:</source>
        <translation>Todas:</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>SELL</source>
        <translation>VENTA</translation>
    </message>
    <message>
        <source>BUY</source>
        <translation>COMPRA</translation>
    </message>
    <message>
        <source>%1 limit</source>
        <translation>%1 límite</translation>
    </message>
    <message>
        <source>%1 stop</source>
        <translation>%1 stop</translation>
    </message>
    <message>
        <source>close</source>
        <translation>cerrar</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>stop</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>arrastre</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>parcial</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>mantener</translation>
    </message>
    <message>
        <source>trade closed</source>
        <translation>operación cerrada</translation>
    </message>
    <message>
        <source>after %1 × %2</source>
        <translation>tras %1 × %2</translation>
    </message>
    <message>
        <source>no rules yet</source>
        <translation>aún sin reglas</translation>
    </message>
    <message>
        <source>close: %1</source>
        <translation>cerrar: %1</translation>
    </message>
    <message>
        <source>When the trade has closed.</source>
        <translation>Cuando la operación se ha cerrado.</translation>
    </message>
    <message>
        <source>Timeout, after %1 bars of %2.</source>
        <translation>Tiempo límite, tras %1 barras de %2.</translation>
    </message>
    <message>
        <source>It has no rules, so it never fires.</source>
        <translation>No tiene reglas, así que nunca se dispara.</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>fijar %1</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Luego: %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message>
        <source>Net profit</source>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation>Factor de beneficio</translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation>Drawdown máx.</translation>
    </message>
    <message>
        <source>Net profit, %1</source>
        <translation>Neto, %1</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The diagnostics are copied. They hold no keys, but name your files and trades.</source>
        <translation>Se copió el diagnóstico. No contiene claves, pero menciona sus archivos y operaciones.</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>Acerca de Glassbox</translation>
    </message>
    <message>
        <source>Glassbox %1, on Qt %2

A trading workstation and backtester. A backtest describes the past; it promises nothing about the future.

Free software under the GNU General Public License, version 3, with no warranty.

Settings: %3</source>
        <translation>Glassbox %1, con Qt %2

Una estación de trading y backtesting. Un backtest describe el pasado; no promete nada sobre el futuro.

Software libre bajo la Licencia Pública General de GNU, versión 3, sin garantía.

Ajustes: %3</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Copiar diagnóstico</translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation>Ctrl+F1</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>Against the present text</source>
        <translation>Frente al texto actual</translation>
    </message>
    <message>
        <source>Alt+P</source>
        <translation>Alt+P</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Restaurar esta versión</translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation>Alt+R</translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation>Versiones de %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Against the version before</source>
        <translation>Frente a la versión anterior</translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation>Alt+B</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>v%1</source>
        <translation>v%1</translation>
    </message>
    <message>
        <source>From a kept run</source>
        <translation>De una ejecución conservada</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>the present text</source>
        <translation>texto actual</translation>
    </message>
    <message>
        <source>From %1 to %2: lines added %3, removed %4</source>
        <translation>De %1 a %2: líneas añadidas %3, quitadas %4</translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation>Ninguna línea difiere.</translation>
    </message>
    <message>
        <source>The rest is too long to show.</source>
        <translation>El resto es demasiado largo para mostrarlo.</translation>
    </message>
    <message>
        <source>Restore v%1</source>
        <translation>Restaurar v%1</translation>
    </message>
</context>
<context>
    <name>HoldingDialogs</name>
    <message>
        <source>It is no longer held.</source>
        <translation>Ya no está abierta.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Stop loss</source>
        <translation>Stop loss</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The stop</source>
        <translation>El stop</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>At the stop: %1.</source>
        <translation>En el stop: %1.</translation>
    </message>
    <message>
        <source>With no stop, nothing limits the loss.</source>
        <translation>Sin stop, nada limita la pérdida.</translation>
    </message>
    <message>
        <source>At the target: %1.</source>
        <translation>En el objetivo: %1.</translation>
    </message>
    <message>
        <source>The levels were not changed: %1.</source>
        <translation>Los niveles no se cambiaron: %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Lots to close</source>
        <translation>Lotes a cerrar</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>El tamaño</translation>
    </message>
    <message>
        <source>%1 lots stay open.</source>
        <translation>Quedan abiertos %1 lotes.</translation>
    </message>
    <message>
        <source>That closes all of it.</source>
        <translation>Eso la cierra por completo.</translation>
    </message>
    <message>
        <source>Not closed: %1.</source>
        <translation>No se cerró: %1.</translation>
    </message>
</context>
<context>
    <name>JournalWords</name>
    <message>
        <source>%1 · %2 R</source>
        <translation>%1 · %2 R</translation>
    </message>
    <message>
        <source>Limit placed</source>
        <translation>Orden límite colocada</translation>
    </message>
    <message>
        <source>Stop placed</source>
        <translation>Orden stop colocada</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Mean exit</source>
        <translation>Salida media</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Pips</translation>
    </message>
    <message>
        <source>Lots remaining</source>
        <translation>Lotes restantes</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Worst (MAE)</source>
        <translation>Peor (MAE)</translation>
    </message>
    <message>
        <source>Best (MFE)</source>
        <translation>Mejor (MFE)</translation>
    </message>
    <message>
        <source>Commission</source>
        <translation>Comisión</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Swap</translation>
    </message>
    <message>
        <source>A range, because a bar does not tell when its high and low came.</source>
        <translation>Un rango, porque una barra no indica cuándo se dieron su máximo y su mínimo.</translation>
    </message>
    <message>
        <source>Entry conditions</source>
        <translation>Condiciones de entrada</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Gestión</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Further events, in the CSV: %1</source>
        <translation>Más eventos, en el CSV: %1</translation>
    </message>
    <message>
        <source>Market at the entry</source>
        <translation>Mercado al entrar</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Trend (%1)</source>
        <translation>Tendencia (%1)</translation>
    </message>
    <message>
        <source>ATR (%1)</source>
        <translation>ATR (%1)</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilidad</translation>
    </message>
    <message>
        <source>Bid / Ask</source>
        <translation>Bid / Ask</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spread</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>Variables at the entry</source>
        <translation>Variables al entrar</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Avg R</source>
        <translation>R medio</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Neto</translation>
    </message>
    <message>
        <source>%1 · run %2</source>
        <translation>%1 · ejecución %2</translation>
    </message>
    <message>
        <source>%1 R · %2</source>
        <translation>%1 R · %2</translation>
    </message>
    <message>
        <source>Account currency</source>
        <translation>Divisa de la cuenta</translation>
    </message>
    <message>
        <source>A rule that acts on trades in profit looks good whether or not it helps. To know, run the playbook without it.</source>
        <translation>Una regla que actúa sobre operaciones con beneficio parece buena, ayude o no. Para saberlo, ejecute el playbook sin ella.</translation>
    </message>
    <message>
        <source>Excursions</source>
        <translation>Excursiones</translation>
    </message>
    <message>
        <source>The rules of an AND are all true at every entry, so each rule's trades are parted by how far it was true. The range is where the real win rate may lie (95%).</source>
        <translation>Las reglas de un AND se cumplen todas en cada entrada, así que las operaciones de cada regla se dividen según el margen con que se cumplió. El rango indica dónde puede estar la tasa de acierto real (95%).</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>There are more rules. Choose a playbook to see its own.</source>
        <translation>Hay más reglas. Elija un playbook para ver las suyas.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Venta</translation>
    </message>
    <message>
        <source>Closed (%1)</source>
        <translation>Cierre (%1)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>Playbook</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Beneficio</translation>
    </message>
    <message>
        <source>Tags, note</source>
        <translation>Etiquetas, nota</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservada</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>%1, synthetic</source>
        <translation>%1, sintético</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The language changes when you next start Glassbox.</source>
        <translation>El idioma cambiará la próxima vez que inicie Glassbox.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system's</source>
        <translation>El del sistema</translation>
    </message>
</context>
<context>
    <name>LibraryList</name>
    <message>
        <source>Playbooks</source>
        <translation>Playbooks</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>rulebook</source>
        <translation>reglamento</translation>
    </message>
    <message>
        <source>v%1</source>
        <translation>v%1</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>editado</translation>
    </message>
    <message>
        <source>edited in another window</source>
        <translation>editado en otra ventana</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>sin guardar</translation>
    </message>
    <message>
        <source>example</source>
        <translation>ejemplo</translation>
    </message>
    <message>
        <source>rulebook · example</source>
        <translation>reglamento · ejemplo</translation>
    </message>
</context>
<context>
    <name>PanelTitle</name>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>What is sent</source>
        <translation>Qué se envía</translation>
    </message>
    <message>
        <source>What was sent</source>
        <translation>Qué se envió</translation>
    </message>
    <message>
        <source>%1 characters, or roughly %2 tokens. A local model needs a context of more than that, and may cut the prompt without a word: for Ollama, set OLLAMA_CONTEXT_LENGTH.</source>
        <translation>%1 caracteres, o unos %2 tokens. Un modelo local necesita un contexto mayor, y puede cortar el prompt sin avisar: en Ollama, defina OLLAMA_CONTEXT_LENGTH.</translation>
    </message>
    <message>
        <source>The prompt</source>
        <translation>El prompt</translation>
    </message>
    <message>
        <source>Copy the prompt</source>
        <translation>Copiar el prompt</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>To use any other chat, give it the prompt and paste its whole reply here. It is checked and tested like any other.</source>
        <translation>Para usar cualquier otro chat, dele el prompt y pegue aquí su respuesta completa. Se verifica y se prueba como cualquier otra.</translation>
    </message>
    <message>
        <source>The other chat's reply</source>
        <translation>La respuesta del otro chat</translation>
    </message>
    <message>
        <source>Check the reply</source>
        <translation>Verificar la respuesta</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>ReportPlots</name>
    <message>
        <source>%1 of %2 up · best %3 · worst %4</source>
        <translation>%1 de %2 en positivo · mejor %3 · peor %4</translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation>Esta ejecución no hizo operaciones.</translation>
    </message>
    <message>
        <source>R is measured from a trade's first stop, and no trade had one.</source>
        <translation>R se mide desde el primer stop de una operación, y ninguna lo tuvo.</translation>
    </message>
    <message>
        <source>Trades around %1 R: %2 (%3)</source>
        <translation>Operaciones en torno a %1 R: %2 (%3)</translation>
    </message>
    <message>
        <source>Average %1 R</source>
        <translation>Media %1 R</translation>
    </message>
    <message>
        <source> · without a stop: %1</source>
        <translation> · sin stop: %1</translation>
    </message>
</context>
<context>
    <name>ReportWriter</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Warnings, listed below: %1</source>
        <translation>Advertencias, listadas abajo: %1</translation>
    </message>
</context>
<context>
    <name>RunChoice</name>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 no es un número.</translation>
    </message>
    <message>
        <source>Write it like 2500.5, with a point and no commas.</source>
        <translation>Escríbalo como 2500.5, con punto y sin comas.</translation>
    </message>
    <message>
        <source>%1 is not a whole number of at most nine digits.</source>
        <translation>%1 no es un número entero de nueve dígitos como máximo.</translation>
    </message>
    <message>
        <source>Write it like 20.</source>
        <translation>Escríbalo como 20.</translation>
    </message>
    <message>
        <source>There are two numbers for one symbol.</source>
        <translation>Hay dos números para un mismo símbolo.</translation>
    </message>
    <message>
        <source>Give one number, or pairs such as US30=1 NAS100=20.</source>
        <translation>Indique un número, o pares como US30=1 NAS100=20.</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>Reloj de los datos</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Dígitos</translation>
    </message>
    <message>
        <source>the data's</source>
        <translation>según los datos</translation>
    </message>
    <message>
        <source>Contract size</source>
        <translation>Tamaño del contrato</translation>
    </message>
    <message>
        <source>the symbol's</source>
        <translation>según el símbolo</translation>
    </message>
    <message>
        <source>From (UTC)</source>
        <translation>Desde (UTC)</translation>
    </message>
    <message>
        <source>yyyy-mm-dd</source>
        <translation>aaaa-mm-dd</translation>
    </message>
    <message>
        <source>Before (UTC)</source>
        <translation>Antes de (UTC)</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Divisa</translation>
    </message>
    <message>
        <source>Leverage</source>
        <translation>Apalancamiento</translation>
    </message>
    <message>
        <source>Quote rate</source>
        <translation>Tipo de cambio</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Ignore the drawdown pause</source>
        <translation>Ignorar la pausa por drawdown</translation>
    </message>
    <message>
        <source>Spread, points</source>
        <translation>Spread, puntos</translation>
    </message>
    <message>
        <source>Least spread, points</source>
        <translation>Spread mínimo, puntos</translation>
    </message>
    <message>
        <source>Slippage, points</source>
        <translation>Deslizamiento, puntos</translation>
    </message>
    <message>
        <source>Commission per lot</source>
        <translation>Comisión por lote</translation>
    </message>
    <message>
        <source>Long swap per lot</source>
        <translation>Swap largo por lote</translation>
    </message>
    <message>
        <source>Short swap per lot</source>
        <translation>Swap corto por lote</translation>
    </message>
    <message>
        <source>Calendar's clock</source>
        <translation>Reloj del calendario</translation>
    </message>
    <message>
        <source>the file's</source>
        <translation>según el archivo</translation>
    </message>
    <message>
        <source>A saved run holds its own playbook and prices.</source>
        <translation>Una ejecución guardada contiene su propio playbook y sus precios.</translation>
    </message>
    <message>
        <source>Open it by itself.</source>
        <translation>Ábrala por separado.</translation>
    </message>
    <message>
        <source>This is a second playbook, and a run has one.</source>
        <translation>Este es un segundo playbook, y una ejecución solo tiene uno.</translation>
    </message>
    <message>
        <source>This is a second rulebook, and a run has one.</source>
        <translation>Este es un segundo reglamento, y una ejecución solo tiene uno.</translation>
    </message>
    <message>
        <source>This is a second calendar, and a run has one.</source>
        <translation>Este es un segundo calendario, y una ejecución solo tiene uno.</translation>
    </message>
    <message>
        <source>Open them one at a time.</source>
        <translation>Ábralos de uno en uno.</translation>
    </message>
    <message>
        <source>Daily loss limit</source>
        <translation>Límite de pérdida diaria</translation>
    </message>
    <message>
        <source>Total loss limit</source>
        <translation>Límite de pérdida total</translation>
    </message>
    <message>
        <source>Trailing loss limit</source>
        <translation>Límite de pérdida dinámico</translation>
    </message>
    <message>
        <source>The day starts at</source>
        <translation>El día empieza a las</translation>
    </message>
    <message>
        <source>On the clock of</source>
        <translation>Según el reloj de</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>Historial importado</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
</context>
<context>
    <name>SafetyBar</name>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Use the file</source>
        <translation>Usar el archivo</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>Conservar mis cambios</translation>
    </message>
    <message>
        <source>Write it again</source>
        <translation>Volver a escribirlo</translation>
    </message>
    <message>
        <source>Export a copy…</source>
        <translation>Exportar una copia…</translation>
    </message>
    <message>
        <source>Your edits are only in memory. %1 %2 Glassbox keeps trying.</source>
        <translation>Sus cambios solo están en memoria. %1 %2 Glassbox sigue intentándolo.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and you have edits too. The text that you do not choose is kept as a version.</source>
        <translation>%1 cambió en el disco, y usted también tiene cambios. El texto que no elija se conserva como versión.</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. Its text is kept here.</source>
        <translation>%1 se movió o se eliminó. Su texto se conserva aquí.</translation>
    </message>
</context>
<context>
    <name>SetupTeller</name>
    <message>
        <source>Displacement</source>
        <translation>Desplazamiento</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Seen: {0}. Withheld: {1}.</source>
        <translation>Visto: {0}. Reservado: {1}.</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Visto</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>Reservado</translation>
    </message>
    <message>
        <source>Seen, before</source>
        <translation>Visto, antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>Withheld, before</source>
        <translation>Reservado, antes</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Needs your explicit say</source>
        <translation>Requiere su aprobación expresa</translation>
    </message>
    <message>
        <source>Before you arm it</source>
        <translation>Antes de activarlo</translation>
    </message>
    <message>
        <source>Lint</source>
        <translation>Verificación</translation>
    </message>
    <message>
        <source>A reply from another chat</source>
        <translation>Una respuesta de otro chat</translation>
    </message>
    <message>
        <source>Or use any chat, with --print-prompt and then --reply.</source>
        <translation>O use cualquier chat, con --print-prompt y luego --reply.</translation>
    </message>
    <message>
        <source>Nothing was changed. To take it, run refine --apply on this playbook with no question.</source>
        <translation>No se cambió nada. Para aceptarla, ejecute refine --apply con este playbook, sin pregunta.</translation>
    </message>
    <message>
        <source>Saved {0} in the library as version {1}.</source>
        <translation>{0} se guardó en la biblioteca como versión {1}.</translation>
    </message>
    <message>
        <source>If it is armed, the armed version goes on until you reload it.</source>
        <translation>Si está activado, la versión activada sigue en marcha hasta que lo recargue.</translation>
    </message>
    <message>
        <source>This playbook has no open proposal.</source>
        <translation>Este playbook no tiene ninguna propuesta abierta.</translation>
    </message>
    <message>
        <source>Ask for one.</source>
        <translation>Pida una.</translation>
    </message>
    <message>
        <source>The reply gives no new playbook, so none was written.</source>
        <translation>La respuesta no da un playbook nuevo, así que no se escribió ninguno.</translation>
    </message>
    <message>
        <source>Answer it, or say more, with --continue.</source>
        <translation>Responda, o añada más, con --continue.</translation>
    </message>
    <message>
        <source>There is no question.</source>
        <translation>No hay ninguna pregunta.</translation>
    </message>
    <message>
        <source>Describe a strategy, or say what to look into, in quotes.</source>
        <translation>Describa una estrategia, o diga qué examinar, entre comillas.</translation>
    </message>
    <message>
        <source>--json needs a question, and stdout for itself.</source>
        <translation>--json necesita una pregunta, y stdout en exclusiva.</translation>
    </message>
    <message>
        <source>Leave it out, or give --out a file.</source>
        <translation>Omítalo, o indique un archivo en --out.</translation>
    </message>
    <message>
        <source>No playbook is given.</source>
        <translation>No se indicó ningún playbook.</translation>
    </message>
    <message>
        <source>Add --playbook FILE or --example ID.</source>
        <translation>Añada --playbook FILE o --example ID.</translation>
    </message>
    <message>
        <source>Add --playbook FILE, --rules FILE or --example ID, or try glassbox-cli backtest --demo.</source>
        <translation>Añada --playbook FILE, --rules FILE o --example ID, o pruebe glassbox-cli backtest --demo.</translation>
    </message>
    <message>
        <source>Backtesting</source>
        <translation>Ejecutando el backtest</translation>
    </message>
    <message>
        <source>{0} is not a whole number of points.</source>
        <translation>{0} no es un número entero de puntos.</translation>
    </message>
    <message>
        <source>{0} is not a number with a decimal point.</source>
        <translation>{0} no es un número con punto decimal.</translation>
    </message>
    <message>
        <source>{0} is not a whole number from {1} to a billion.</source>
        <translation>{0} no es un número entero de {1} a mil millones.</translation>
    </message>
    <message>
        <source>Else from the file's name, else the playbook's first</source>
        <translation>Si no, el del nombre del archivo; si no, el primero del playbook</translation>
    </message>
    <message>
        <source>The feed clock: ny+7, UTC, +02:00 or a name such as Europe/Athens</source>
        <translation>El reloj de los datos: ny+7, UTC, +02:00 o un nombre como Europe/Athens</translation>
    </message>
    <message>
        <source>Decimals of a price; else taken from the data</source>
        <translation>Decimales de un precio; si no, se toman de los datos</translation>
    </message>
    <message>
        <source>Units in a lot; needed for symbols that are not built in</source>
        <translation>Unidades por lote; necesario para símbolos no incorporados</translation>
    </message>
    <message>
        <source>What each holds, as in date,time,open,high,low,close,-,volume</source>
        <translation>Qué contiene cada una, como en date,time,open,high,low,close,-,volume</translation>
    </message>
    <message>
        <source>How to read 01/02/2024</source>
        <translation>Cómo leer 01/02/2024</translation>
    </message>
    <message>
        <source>Which end of its bar a time names</source>
        <translation>Qué extremo de su barra indica una hora</translation>
    </message>
    <message>
        <source>local reads Unix times and times with a zone on the feed clock</source>
        <translation>local lee las horas Unix y las horas con zona en el reloj de los datos</translation>
    </message>
    <message>
        <source>skip leaves them out, and reports them</source>
        <translation>skip las omite e informa de ellas</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Bars or ticks; repeat for more files or symbols. Else the imported history</source>
        <translation>Barras o ticks; repítalo para más archivos o símbolos. Si no, el historial importado</translation>
    </message>
    <message>
        <source>The synthetic demo market: XAUUSD and EURUSD, a year of M1</source>
        <translation>El mercado demo sintético: XAUUSD y EURUSD, un año de M1</translation>
    </message>
    <message>
        <source>A date or time, UTC unless it says otherwise; earlier bars warm up</source>
        <translation>Una fecha u hora, UTC salvo que indique otra zona; las barras anteriores sirven de calentamiento</translation>
    </message>
    <message>
        <source>The end, exclusive</source>
        <translation>El final, excluido</translation>
    </message>
    <message>
        <source>The first balance (100000)</source>
        <translation>El saldo inicial (100000)</translation>
    </message>
    <message>
        <source>The account's currency (USD)</source>
        <translation>La divisa de la cuenta (USD)</translation>
    </message>
    <message>
        <source>The account's leverage (100)</source>
        <translation>El apalancamiento de la cuenta (100)</translation>
    </message>
    <message>
        <source>A fixed spread in place of the data's</source>
        <translation>Un spread fijo en lugar del de los datos</translation>
    </message>
    <message>
        <source>A floor under the spread</source>
        <translation>Un mínimo para el spread</translation>
    </message>
    <message>
        <source>Worsens market orders and stops</source>
        <translation>Empeora las órdenes a mercado y los stops</translation>
    </message>
    <message>
        <source>Money a lot, round trip</source>
        <translation>Importe por lote, ida y vuelta</translation>
    </message>
    <message>
        <source>Money a lot and night; negative is a charge</source>
        <translation>Importe por lote y noche; si es negativo, es un cargo</translation>
    </message>
    <message>
        <source>The same for shorts</source>
        <translation>Lo mismo para los cortos</translation>
    </message>
    <message>
        <source>One unit of the quote currency, in the account's</source>
        <translation>Una unidad de la divisa cotizada, en la de la cuenta</translation>
    </message>
    <message>
        <source>A pair's bars that convert profits and are not traded</source>
        <translation>Barras de un par que convierten los beneficios y no se operan</translation>
    </message>
    <message>
        <source>Period, account and costs</source>
        <translation>Período, cuenta y costos</translation>
    </message>
    <message>
        <source>A rulebook: its models trade, or it gates the playbook</source>
        <translation>Un reglamento: sus modelos operan, o filtra el playbook</translation>
    </message>
    <message>
        <source>News events as CSV, for its news filter</source>
        <translation>Noticias en CSV, para su filtro de noticias</translation>
    </message>
    <message>
        <source>The zone of a calendar whose times have no offsets</source>
        <translation>La zona de un calendario cuyas horas no llevan desfase</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>The trades as CSV; - is stdout</source>
        <translation>Las operaciones en CSV; - es stdout</translation>
    </message>
    <message>
        <source>The report as JSON; - is stdout</source>
        <translation>El informe en JSON; - es stdout</translation>
    </message>
    <message>
        <source>The report as one page with charts; - is stdout</source>
        <translation>El informe en una página con gráficos; - es stdout</translation>
    </message>
    <message>
        <source>The conversation as JSON; - is stdout</source>
        <translation>La conversación en JSON; - es stdout</translation>
    </message>
    <message>
        <source>Start the log here</source>
        <translation>Empezar el registro aquí</translation>
    </message>
    <message>
        <source>End the log before this</source>
        <translation>Terminar el registro antes de esto</translation>
    </message>
    <message>
        <source>Log only the ticks at which something changed</source>
        <translation>Registrar solo los ticks en que algo cambió</translation>
    </message>
    <message>
        <source>Example:
  glassbox-cli {0} {1}</source>
        <translation>Ejemplo:
  glassbox-cli {0} {1}</translation>
    </message>
    <message>
        <source>Replaces the per-user data folder</source>
        <translation>Reemplaza la carpeta de datos del usuario</translation>
    </message>
    <message>
        <source>A playbook-v1 file</source>
        <translation>Un archivo playbook-v1</translation>
    </message>
    <message>
        <source>A shipped playbook instead; --demo alone runs the first</source>
        <translation>En su lugar, un playbook incluido; --demo por sí solo ejecuta el primero</translation>
    </message>
    <message>
        <source>Go on entering past risk.max_drawdown_pct</source>
        <translation>Seguir entrando tras superar risk.max_drawdown_pct</translation>
    </message>
    <message>
        <source>Run a playbook or a rulebook on history and print a summary</source>
        <translation>Ejecutar un playbook o un reglamento sobre el historial y mostrar un resumen</translation>
    </message>
    <message>
        <source>The whole run, for replay, diff and Review</source>
        <translation>La ejecución completa, para replay, diff y Revisión</translation>
    </message>
    <message>
        <source>Keep the run in the workspace, and journal its trades</source>
        <translation>Conservar la ejecución en el espacio de trabajo y anotar sus operaciones en el diario</translation>
    </message>
    <message>
        <source>Backtest every combination of some numbers</source>
        <translation>Hacer backtest de cada combinación de unos números</translation>
    </message>
    <message>
        <source>Join the shards of a sweep, and rank its rows</source>
        <translation>Unir los fragmentos de un barrido y clasificar sus filas</translation>
    </message>
    <message>
        <source>Choose numbers on past bars, and test them on the next</source>
        <translation>Elegir números con barras pasadas y probarlos con las siguientes</translation>
    </message>
    <message>
        <source>A number and its range, or its values as PATH=A,B,C</source>
        <translation>Un número y su rango, o sus valores como PATH=A,B,C</translation>
    </message>
    <message>
        <source>Try only so many, drawn at random</source>
        <translation>Probar solo esta cantidad, elegidas al azar</translation>
    </message>
    <message>
        <source>For --random (1)</source>
        <translation>Para --random (1)</translation>
    </message>
    <message>
        <source>Threads; else one for each core</source>
        <translation>Hilos; si no, uno por núcleo</translation>
    </message>
    <message>
        <source>The most for indicator columns kept for reuse</source>
        <translation>El máximo para las columnas de indicadores que se guardan para reutilizarlas</translation>
    </message>
    <message>
        <source>List the numbers that can be varied</source>
        <translation>Listar los números que se pueden variar</translation>
    </message>
    <message>
        <source>Run only one part of N, from 1/N</source>
        <translation>Ejecutar solo una parte de N, desde 1/N</translation>
    </message>
    <message>
        <source>Every shard's file</source>
        <translation>El archivo de cada fragmento</translation>
    </message>
    <message>
        <source>A row for each combination, as CSV; else stdout</source>
        <translation>Una fila por combinación, en CSV; si no, stdout</translation>
    </message>
    <message>
        <source>Rank by net_profit (the default), sharpe, profit_factor, recovery or average_r</source>
        <translation>Clasificar por net_profit (predeterminado), sharpe, profit_factor, recovery o average_r</translation>
    </message>
    <message>
        <source>The length to choose on, such as 90d, 12w, 6m or 2y</source>
        <translation>La duración con la que elegir, como 90d, 12w, 6m o 2y</translation>
    </message>
    <message>
        <source>The length to test on, and to move on by</source>
        <translation>La duración con la que probar, y que se avanza</translation>
    </message>
    <message>
        <source>Start every training window at the first bar</source>
        <translation>Empezar cada ventana de entrenamiento en la primera barra</translation>
    </message>
    <message>
        <source>Choose no combination with fewer in training (1)</source>
        <translation>No elegir combinaciones con menos en el entrenamiento (1)</translation>
    </message>
    <message>
        <source>A row for each window, as CSV; - is stdout</source>
        <translation>Una fila por ventana, en CSV; - es stdout</translation>
    </message>
    <message>
        <source>The joined tests' daily equity, as CSV; - is stdout</source>
        <translation>El patrimonio diario de las pruebas unidas, en CSV; - es stdout</translation>
    </message>
    <message>
        <source>Redraw a run's trades, to see what other luck could bring</source>
        <translation>Volver a sortear las operaciones de una ejecución, para ver qué traería otra suerte</translation>
    </message>
    <message>
        <source>A saved run, in place of a playbook and data</source>
        <translation>Una ejecución guardada, en lugar de un playbook y datos</translation>
    </message>
    <message>
        <source>{0} cannot change a saved run.</source>
        <translation>{0} no puede cambiar una ejecución guardada.</translation>
    </message>
    <message>
        <source>How many times to draw (10000)</source>
        <translation>Cuántas veces sortear (10000)</translation>
    </message>
    <message>
        <source>Trades in each draw; else as many as there were</source>
        <translation>Operaciones por sorteo; si no, tantas como hubo</translation>
    </message>
    <message>
        <source>Only reorder the trades, drawing none twice</source>
        <translation>Solo reordenar las operaciones, sin repetir ninguna</translation>
    </message>
    <message>
        <source>Money, or a share of the balance such as 10%</source>
        <translation>Un importe, o una parte del saldo, como 10%</translation>
    </message>
    <message>
        <source>The same seed gives the same draws (1)</source>
        <translation>La misma semilla da los mismos sorteos (1)</translation>
    </message>
    <message>
        <source>Print the figures as JSON</source>
        <translation>Mostrar las cifras en JSON</translation>
    </message>
    <message>
        <source>Print the figures of the kept runs' trades</source>
        <translation>Mostrar las cifras de las operaciones de las ejecuciones conservadas</translation>
    </message>
    <message>
        <source>Keep these saved runs first</source>
        <translation>Conservar antes estas ejecuciones guardadas</translation>
    </message>
    <message>
        <source>backtest (the default), paper, live, manual or practice</source>
        <translation>backtest (predeterminado), paper, live, manual o practice</translation>
    </message>
    <message>
        <source>Only this playbook's trades</source>
        <translation>Solo las operaciones de este playbook</translation>
    </message>
    <message>
        <source>Only this symbol's</source>
        <translation>Solo las de este símbolo</translation>
    </message>
    <message>
        <source>Only those of the kept run with this number</source>
        <translation>Solo las de la ejecución conservada con este número</translation>
    </message>
    <message>
        <source>Print the figures and every entry as JSON</source>
        <translation>Mostrar las cifras y cada registro en JSON</translation>
    </message>
    <message>
        <source>The entries as CSV; - is stdout</source>
        <translation>Los registros en CSV; - es stdout</translation>
    </message>
    <message>
        <source>Have an AI write a playbook, and test it</source>
        <translation>Pedir a una IA que escriba un playbook, y probarlo</translation>
    </message>
    <message>
        <source>The strategy, in your own words</source>
        <translation>La estrategia, con sus propias palabras</translation>
    </message>
    <message>
        <source>Ask an AI about a playbook, and test its proposal</source>
        <translation>Preguntar a una IA sobre un playbook, y probar su propuesta</translation>
    </message>
    <message>
        <source>What to look into</source>
        <translation>Qué examinar</translation>
    </message>
    <message>
        <source>A shipped playbook instead</source>
        <translation>En su lugar, un playbook incluido</translation>
    </message>
    <message>
        <source>Save the proposal as a new version; with no question, the last one</source>
        <translation>Guardar la propuesta como versión nueva; sin pregunta, la última</translation>
    </message>
    <message>
        <source>Accept changes to risk, size, stops, autonomy and the like</source>
        <translation>Aceptar cambios de riesgo, tamaño, stops, autonomía y similares</translation>
    </message>
    <message>
        <source>Write the playbook here; - is stdout</source>
        <translation>Escribir el playbook aquí; - es stdout</translation>
    </message>
    <message>
        <source>Check a reply from any chat instead</source>
        <translation>En su lugar, verificar una respuesta de cualquier chat</translation>
    </message>
    <message>
        <source>Print the reply and the evidence as JSON</source>
        <translation>Mostrar la respuesta y la evidencia en JSON</translation>
    </message>
    <message>
        <source>Print it, and send nothing</source>
        <translation>Mostrarlo, sin enviar nada</translation>
    </message>
    <message>
        <source>Send the chat so far too</source>
        <translation>Enviar también el chat hasta ahora</translation>
    </message>
    <message>
        <source>Print a saved run's conversation at one tick, or step through it</source>
        <translation>Mostrar la conversación de una ejecución guardada en un tick, o recorrerla paso a paso</translation>
    </message>
    <message>
        <source>A saved run</source>
        <translation>Una ejecución guardada</translation>
    </message>
    <message>
        <source>The tick at this time, UTC unless it says otherwise</source>
        <translation>El tick de esta hora, UTC salvo que indique otra zona</translation>
    </message>
    <message>
        <source>The tick of this number, from 1</source>
        <translation>El tick con este número, desde 1</translation>
    </message>
    <message>
        <source>Restore this checkpoint, and step on from it</source>
        <translation>Restaurar este punto de control y avanzar desde él</translation>
    </message>
    <message>
        <source>Name the tick of --at or --tick, in the file</source>
        <translation>Dar nombre al tick de --at o --tick, en el archivo</translation>
    </message>
    <message>
        <source>List the file's checkpoints and bookmarks</source>
        <translation>Listar los puntos de control y marcadores del archivo</translation>
    </message>
    <message>
        <source>Print JSON: a tick's events and the state after it, or the list</source>
        <translation>Mostrar JSON: los eventos de un tick y el estado tras él, o la lista</translation>
    </message>
    <message>
        <source>Find the first tick at which two runs decide differently</source>
        <translation>Buscar el primer tick en que dos ejecuciones deciden distinto</translation>
    </message>
    <message>
        <source>Two saved runs</source>
        <translation>Dos ejecuciones guardadas</translation>
    </message>
    <message>
        <source>Run armed playbooks on MetaTrader 5, or on paper</source>
        <translation>Ejecutar los playbooks activados en MetaTrader 5 o en simulado</translation>
    </message>
    <message>
        <source>A playbook to arm; it stays armed across restarts</source>
        <translation>Un playbook que activar; sigue activado tras los reinicios</translation>
    </message>
    <message>
        <source>A shipped playbook to arm</source>
        <translation>Un playbook incluido que activar</translation>
    </message>
    <message>
        <source>signal_only (the default), semi_auto or full_auto (the default on paper)</source>
        <translation>signal_only (predeterminado), semi_auto o full_auto (predeterminado en simulado)</translation>
    </message>
    <message>
        <source>A symbol to arm on, in place of the playbook's</source>
        <translation>Un símbolo en el que activar, en lugar de los del playbook</translation>
    </message>
    <message>
        <source>Allows trading the real account with this login</source>
        <translation>Permite operar la cuenta real con este login</translation>
    </message>
    <message>
        <source>A playbook that is to open nothing more</source>
        <translation>Un playbook que no debe abrir nada más</translation>
    </message>
    <message>
        <source>Trade on paper, at the terminal's quotes</source>
        <translation>Operar en simulado, con las cotizaciones del terminal</translation>
    </message>
    <message>
        <source>The Expert Advisor's (5555)</source>
        <translation>El del Asesor Experto (5555)</translation>
    </message>
    <message>
        <source>The Expert Advisor's (5556)</source>
        <translation>El del Asesor Experto (5556)</translation>
    </message>
    <message>
        <source>The base bars of a symbol that is new to the workspace (M1)</source>
        <translation>Las barras base de un símbolo nuevo en el espacio de trabajo (M1)</translation>
    </message>
    <message>
        <source>Terminal, whose token is in GLASSBOX_MT5_TOKEN</source>
        <translation>Terminal, cuyo token está en GLASSBOX_MT5_TOKEN</translation>
    </message>
    <message>
        <source>Of a replay, in times real time; else as fast as it goes</source>
        <translation>De una repetición, en múltiplos del tiempo real; si no, lo más rápido posible</translation>
    </message>
    <message>
        <source>Serve the REST API on 127.0.0.1</source>
        <translation>Servir la API REST en 127.0.0.1</translation>
    </message>
    <message>
        <source>0 takes any that is free (8765)</source>
        <translation>0 toma cualquiera que esté libre (8765)</translation>
    </message>
    <message>
        <source>Arm at the terminal's quotes, and not on the synthetic demo market</source>
        <translation>Activar con las cotizaciones del terminal, y no en el mercado demo sintético</translation>
    </message>
    <message>
        <source>The server's clock</source>
        <translation>El reloj del servidor</translation>
    </message>
    <message>
        <source>Stop all entries, and close what the live engine holds</source>
        <translation>Detener todas las entradas y cerrar lo que tenga abierto el motor en vivo</translation>
    </message>
    <message>
        <source>Turn the kill switch off again</source>
        <translation>Volver a desactivar la parada de emergencia</translation>
    </message>
    <message>
        <source>How long to wait for the broker (30)</source>
        <translation>Cuánto esperar al bróker (30)</translation>
    </message>
    <message>
        <source>List the recorded days of live trading, or save one for Review</source>
        <translation>Listar los días grabados de operativa en vivo, o guardar uno para Revisión</translation>
    </message>
    <message>
        <source>A number from the list</source>
        <translation>Un número de la lista</translation>
    </message>
    <message>
        <source>Where to save it</source>
        <translation>Dónde guardarlo</translation>
    </message>
    <message>
        <source>The days of paper trading</source>
        <translation>Los días de operativa simulada</translation>
    </message>
    <message>
        <source>Tell what is wrong with a playbook or rulebook; with data, measure a playbook too</source>
        <translation>Indicar qué falla en un playbook o reglamento; con datos, medir además un playbook</translation>
    </message>
    <message>
        <source>A playbook-v1 file, or a rulebook (.yaml)</source>
        <translation>Un archivo playbook-v1, o un reglamento (.yaml)</translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation>Mostrar los hallazgos en JSON</translation>
    </message>
    <message>
        <source>Write a playbook again with even indentation, losing nothing</source>
        <translation>Reescribir un playbook con sangría uniforme, sin perder nada</translation>
    </message>
    <message>
        <source>Where to write it; else stdout</source>
        <translation>Dónde escribirlo; si no, stdout</translation>
    </message>
    <message>
        <source>List the shipped playbooks and rulebooks, or print one to start from</source>
        <translation>Listar los playbooks y reglamentos incluidos, o mostrar uno como punto de partida</translation>
    </message>
    <message>
        <source>The example to print</source>
        <translation>El ejemplo que mostrar</translation>
    </message>
    <message>
        <source>Tell how a price file is read, and what is odd in it</source>
        <translation>Indicar cómo se lee un archivo de precios y qué tiene de anómalo</translation>
    </message>
    <message>
        <source>Merge price files into the workspace's history</source>
        <translation>Incorporar archivos de precios al historial del espacio de trabajo</translation>
    </message>
    <message>
        <source>For bars that are stored with other values</source>
        <translation>Para barras ya guardadas con otros valores</translation>
    </message>
    <message>
        <source>Bars or ticks, as text</source>
        <translation>Barras o ticks, como texto</translation>
    </message>
    <message>
        <source>List the imported history, or delete a symbol's</source>
        <translation>Listar el historial importado, o eliminar el de un símbolo</translation>
    </message>
    <message>
        <source>Delete this symbol's bars</source>
        <translation>Eliminar las barras de este símbolo</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Mostrar JSON</translation>
    </message>
    <message>
        <source>Print an indicator's values as CSV</source>
        <translation>Mostrar los valores de un indicador en CSV</translation>
    </message>
    <message>
        <source>The indicator, such as RSI</source>
        <translation>El indicador, como RSI</translation>
    </message>
    <message>
        <source>One of its parameters</source>
        <translation>Uno de sus parámetros</translation>
    </message>
    <message>
        <source>Print bars as CSV, in UTC</source>
        <translation>Mostrar barras en CSV, en UTC</translation>
    </message>
    <message>
        <source>M1, M5, M15, M30, H1, H4, D1 or W1; else the data's own</source>
        <translation>M1, M5, M15, M30, H1, H4, D1 o W1; si no, la de los datos</translation>
    </message>
    <message>
        <source>See glassbox-cli {0} --help.</source>
        <translation>Consulte glassbox-cli {0} --help.</translation>
    </message>
    <message>
        <source>No command is given.</source>
        <translation>No se indicó ningún comando.</translation>
    </message>
    <message>
        <source>There is no command {0}.</source>
        <translation>No existe el comando {0}.</translation>
    </message>
    <message>
        <source>See glassbox-cli --help.</source>
        <translation>Consulte glassbox-cli --help.</translation>
    </message>
    <message>
        <source>Glassbox: backtest, check and trade playbooks, with no display.</source>
        <translation>Glassbox: haga backtests, verifique y opere playbooks, sin pantalla.</translation>
    </message>
    <message>
        <source>Example:
  glassbox-cli backtest --demo</source>
        <translation>Ejemplo:
  glassbox-cli backtest --demo</translation>
    </message>
    <message>
        <source>{0} · tick {1} of {2}</source>
        <translation>{0} · tick {1} de {2}</translation>
    </message>
    <message>
        <source>{0} closed</source>
        <translation>cierre de {0}</translation>
    </message>
    <message>
        <source>No event is stored for this tick.</source>
        <translation>No hay ningún evento guardado para este tick.</translation>
    </message>
    <message>
        <source>Balance {0}, equity {1}, margin {2}. Trades: {3} ({4} won, {5} lost). Max drawdown {6}.</source>
        <translation>Saldo {0}, patrimonio {1}, margen {2}. Operaciones: {3} ({4} ganadas, {5} perdidas). Drawdown máx. {6}.</translation>
    </message>
    <message>
        <source>Phase {0}</source>
        <translation>Fase {0}</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>tick {0}</source>
        <translation>tick {0}</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>punto de control</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>marcador</translation>
    </message>
    <message>
        <source>This run has no named checkpoint and no bookmark.</source>
        <translation>Esta ejecución no tiene puntos de control con nombre ni marcadores.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>{0}  open {1}  high {2}  low {3}  close {4}</source>
        <translation>{0}  apertura {1}  máximo {2}  mínimo {3}  cierre {4}</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Nothing odd was found.</source>
        <translation>No se encontró nada anómalo.</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>not named</source>
        <translation>sin nombre</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>{0}, of {1} ticks</source>
        <translation>{0}, de {1} ticks</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Dígitos</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spread</translation>
    </message>
    <message>
        <source>in the file</source>
        <translation>en el archivo</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>Reloj de los datos</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primera</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Timeframe</source>
        <translation>Temporalidad</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Lagunas</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>Conflicts, in which the stored bar was kept</source>
        <translation>Conflictos, en los que se conservó la barra guardada</translation>
    </message>
    <message>
        <source>Conflicts, in which the file's bar was taken</source>
        <translation>Conflictos, en los que se tomó la barra del archivo</translation>
    </message>
    <message>
        <source>Mind</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Nada cambió.</translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>There is no imported history. Add some with glassbox-cli import FILE.</source>
        <translation>No hay historial importado. Añádalo con glassbox-cli import FILE.</translation>
    </message>
    <message>
        <source>The runs cover different periods, so they have no tick to compare.</source>
        <translation>Las ejecuciones abarcan períodos distintos, así que no tienen ningún tick que comparar.</translation>
    </message>
    <message>
        <source>They first decide differently at {0}.</source>
        <translation>Deciden distinto por primera vez en {0}.</translation>
    </message>
    <message>
        <source>They decide alike at every tick from {0} to {1}.</source>
        <translation>Deciden igual en cada tick de {0} a {1}.</translation>
    </message>
    <message>
        <source>Only the period that both cover was compared.</source>
        <translation>Solo se comparó el período que abarcan ambas.</translation>
    </message>
    <message>
        <source>Their phases have different names, so only orders were compared.</source>
        <translation>Sus fases tienen nombres distintos, así que solo se compararon las órdenes.</translation>
    </message>
    <message>
        <source>It has no bar at that time.</source>
        <translation>No tiene ninguna barra a esa hora.</translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation>Drawdown máx.</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Win rate, %</source>
        <translation>Tasa de acierto, %</translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation>Factor de beneficio</translation>
    </message>
    <message>
        <source>Average trade</source>
        <translation>Operación media</translation>
    </message>
    <message>
        <source>Average R</source>
        <translation>R medio</translation>
    </message>
    <message>
        <source>Average cost</source>
        <translation>Costo medio</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>y {0} más</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>De A a B</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>95% range</source>
        <translation>Rango del 95%</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Neto</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>Playbook</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Ejecuciones conservadas</translation>
    </message>
    <message>
        <source>Entry conditions: {0}</source>
        <translation>Condiciones de entrada: {0}</translation>
    </message>
    <message>
        <source>{0}: {1}.</source>
        <translation>{0}: {1}.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Excursions</source>
        <translation>Excursiones</translation>
    </message>
    <message>
        <source>Keep a run with backtest --journal.</source>
        <translation>Conserve una ejecución con backtest --journal.</translation>
    </message>
    <message>
        <source>The journal has nothing of the playbook {0}.</source>
        <translation>El diario no tiene nada del playbook {0}.</translation>
    </message>
    <message>
        <source>The journal has no trade on {0}.</source>
        <translation>El diario no tiene operaciones en {0}.</translation>
    </message>
    <message>
        <source>There is no kept run {0}.</source>
        <translation>No existe la ejecución conservada {0}.</translation>
    </message>
    <message>
        <source>See their numbers with glassbox-cli journal.</source>
        <translation>Consulte sus números con glassbox-cli journal.</translation>
    </message>
    <message>
        <source>{0} is in the journal already, as run {1}.</source>
        <translation>{0} ya está en el diario, como ejecución {1}.</translation>
    </message>
    <message>
        <source>{0} is now in the journal, as run {1}.</source>
        <translation>{0} está ahora en el diario, como ejecución {1}.</translation>
    </message>
    <message>
        <source>{0}: none in the journal.</source>
        <translation>{0}: ninguna en el diario.</translation>
    </message>
    <message>
        <source>The journal has no trades. Keep a run with backtest --journal, or add a saved one with journal --add F.gbrun.</source>
        <translation>El diario no tiene operaciones. Conserve una ejecución con backtest --journal, o añada una guardada con journal --add F.gbrun.</translation>
    </message>
    <message>
        <source>No trade in the journal matches.</source>
        <translation>Ninguna operación del diario coincide.</translation>
    </message>
    <message>
        <source>Keeping the run</source>
        <translation>Conservando la ejecución</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta ejecución</translation>
    </message>
    <message>
        <source>There is no source {0}.</source>
        <translation>No existe el origen {0}.</translation>
    </message>
    <message>
        <source>Use backtest, paper, live, manual or practice.</source>
        <translation>Use backtest, paper, live, manual o practice.</translation>
    </message>
    <message>
        <source>--json and --csv go to the same place.</source>
        <translation>--json y --csv van al mismo lugar.</translation>
    </message>
    <message>
        <source>Give --csv a file of its own.</source>
        <translation>Indique un archivo propio para --csv.</translation>
    </message>
    <message>
        <source>A flag is given that only a replay takes.</source>
        <translation>Se indicó una opción que solo admite una repetición.</translation>
    </message>
    <message>
        <source>Add --demo or --data, or leave it out. On a terminal, --on chooses the symbols.</source>
        <translation>Añada --demo o --data, u omítala. En un terminal, --on elige los símbolos.</translation>
    </message>
    <message>
        <source>A replay starts with nothing armed, and runs on its data's own timeframe.</source>
        <translation>Una repetición empieza sin nada activado, y usa la temporalidad de sus datos.</translation>
    </message>
    <message>
        <source>Give --arm, --example or --rules, and neither --disarm nor --timeframe.</source>
        <translation>Indique --arm, --example o --rules, y no use --disarm ni --timeframe.</translation>
    </message>
    <message>
        <source>--autonomy, --on and --confirm-real are for the playbooks that are being armed.</source>
        <translation>--autonomy, --on y --confirm-real son para los playbooks que se están activando.</translation>
    </message>
    <message>
        <source>Add --arm.</source>
        <translation>Añada --arm.</translation>
    </message>
    <message>
        <source>{0} is not a login.</source>
        <translation>{0} no es un login.</translation>
    </message>
    <message>
        <source>Give --confirm-real the account's number.</source>
        <translation>Indique el número de la cuenta en --confirm-real.</translation>
    </message>
    <message>
        <source>{0} is not a timeframe.</source>
        <translation>{0} no es una temporalidad.</translation>
    </message>
    <message>
        <source>--speed, --balance or a cost is out of range.</source>
        <translation>--speed, --balance o un costo está fuera de rango.</translation>
    </message>
    <message>
        <source>Speed and balance start at 0.01, and slippage and commission at 0.</source>
        <translation>La velocidad y el saldo empiezan en 0.01, y el deslizamiento y la comisión, en 0.</translation>
    </message>
    <message>
        <source>{0} is not a level of autonomy.</source>
        <translation>{0} no es un nivel de autonomía.</translation>
    </message>
    <message>
        <source>{0} has warnings; glassbox-cli lint shows them.</source>
        <translation>{0} tiene advertencias; glassbox-cli lint las muestra.</translation>
    </message>
    <message>
        <source>Another of these playbooks has the id {0}.</source>
        <translation>Otro de estos playbooks tiene el id {0}.</translation>
    </message>
    <message>
        <source>Give each an id of its own.</source>
        <translation>Dé a cada uno un id propio.</translation>
    </message>
    <message>
        <source>There is no token for the terminal.</source>
        <translation>No hay token para el terminal.</translation>
    </message>
    <message>
        <source>Set GLASSBOX_MT5_TOKEN to the one in the Expert Advisor's inputs, or practise with --demo.</source>
        <translation>Ponga en GLASSBOX_MT5_TOKEN el de los parámetros del Asesor Experto, o practique con --demo.</translation>
    </message>
    <message>
        <source>What is held keeps its stop and target at the broker, but nothing manages it until glassbox-cli live runs again.</source>
        <translation>Lo que está abierto conserva su stop y su objetivo en el bróker, pero nada lo gestiona hasta que glassbox-cli live vuelva a ejecutarse.</translation>
    </message>
    <message>
        <source>Nothing is armed.</source>
        <translation>No hay nada activado.</translation>
    </message>
    <message>
        <source>Arm a playbook with --arm.</source>
        <translation>Active un playbook con --arm.</translation>
    </message>
    <message>
        <source>Waiting for the terminal on ports {0} and {1}.</source>
        <translation>Esperando al terminal en los puertos {0} y {1}.</translation>
    </message>
    <message>
        <source>The demo market is synthetic: its results say nothing of real markets.</source>
        <translation>El mercado demo es sintético: sus resultados no dicen nada de los mercados reales.</translation>
    </message>
    <message>
        <source>No live engine has ever run in this workspace, so nothing was changed.</source>
        <translation>Nunca se ha ejecutado un motor en vivo en este espacio de trabajo, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Give the --workspace that glassbox-cli live was given.</source>
        <translation>Indique el mismo --workspace que se dio a glassbox-cli live.</translation>
    </message>
    <message>
        <source>The kill switch is off. Armed playbooks may enter again.</source>
        <translation>La parada de emergencia está desactivada. Los playbooks activados pueden volver a entrar.</translation>
    </message>
    <message>
        <source>The kill switch is on, but the running engine has not answered.</source>
        <translation>La parada de emergencia está activada, pero el motor en marcha no ha respondido.</translation>
    </message>
    <message>
        <source>Check the positions in MetaTrader.</source>
        <translation>Revise las posiciones en MetaTrader.</translation>
    </message>
    <message>
        <source>The kill switch is on, and nothing is held. It stays on until glassbox-cli kill --reset.</source>
        <translation>La parada de emergencia está activada y no hay nada abierto. Sigue activada hasta glassbox-cli kill --reset.</translation>
    </message>
    <message>
        <source>The engine keeps trying. If the market is closed, they close when it opens.</source>
        <translation>El motor sigue intentándolo. Si el mercado está cerrado, se cerrarán cuando abra.</translation>
    </message>
    <message>
        <source>No live engine is running, and there is no token to reach the terminal with. Set GLASSBOX_MT5_TOKEN and run this again, or close them in MetaTrader.</source>
        <translation>No hay ningún motor en vivo en marcha, ni token para conectar con el terminal. Defina GLASSBOX_MT5_TOKEN y vuelva a ejecutar esto, o ciérrelas en MetaTrader.</translation>
    </message>
    <message>
        <source>The terminal cannot be reached, and nothing keeps trying. Close them in MetaTrader, or run this again.</source>
        <translation>No se puede conectar con el terminal, y nada sigue intentándolo. Ciérrelas en MetaTrader, o vuelva a ejecutar esto.</translation>
    </message>
    <message>
        <source>The broker has not closed them, and nothing keeps trying. Start glassbox-cli live, which does.</source>
        <translation>El bróker no las ha cerrado, y nada sigue intentándolo. Inicie glassbox-cli live, que sí lo reintenta.</translation>
    </message>
    <message>
        <source>The terminal cannot be reached. They are closed as soon as it can.</source>
        <translation>No se puede conectar con el terminal. Se cerrarán en cuanto se pueda.</translation>
    </message>
    <message>
        <source>The kill switch is on, but these are not closed yet: {0}.</source>
        <translation>La parada de emergencia está activada, pero estas aún no se han cerrado: {0}.</translation>
    </message>
    <message>
        <source>{0} is not the number of a day.</source>
        <translation>{0} no es el número de un día.</translation>
    </message>
    <message>
        <source>glassbox-cli days lists them.</source>
        <translation>glassbox-cli days los lista.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>First bar</source>
        <translation>Primera barra</translation>
    </message>
    <message>
        <source>Last bar</source>
        <translation>Última barra</translation>
    </message>
    <message>
        <source>No day has been recorded here.</source>
        <translation>Aquí no se ha grabado ningún día.</translation>
    </message>
    <message>
        <source>PAPER</source>
        <translation>SIMULADO</translation>
    </message>
    <message>
        <source>No account yet</source>
        <translation>Aún sin cuenta</translation>
    </message>
    <message>
        <source>REAL {0} at {1}</source>
        <translation>REAL {0} en {1}</translation>
    </message>
    <message>
        <source>DEMO {0} at {1}</source>
        <translation>DEMO {0} en {1}</translation>
    </message>
    <message>
        <source>proposal {0}: {1}</source>
        <translation>propuesta {0}: {1}</translation>
    </message>
    <message>
        <source>unfilled: {0}</source>
        <translation>sin ejecutar: {0}</translation>
    </message>
    <message>
        <source>, balance {0}.</source>
        <translation>, saldo {0}.</translation>
    </message>
    <message>
        <source>The kill switch is on.</source>
        <translation>La parada de emergencia está activada.</translation>
    </message>
    <message>
        <source>Autonomy</source>
        <translation>Autonomía</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Mantiene</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitidas</translation>
    </message>
    <message>
        <source>{0} is not a command.</source>
        <translation>{0} no es un comando.</translation>
    </message>
    <message>
        <source>Type status, approve N, reject N, reload ID, close ID, resume ID, disarm ID, kill or quit.</source>
        <translation>Escriba status, approve N, reject N, reload ID, close ID, resume ID, disarm ID, kill o quit.</translation>
    </message>
    <message>
        <source>No playbook with the id {0} is armed.</source>
        <translation>No hay ningún playbook activado con el id {0}.</translation>
    </message>
    <message>
        <source>The status shows those that are.</source>
        <translation>El estado muestra los que lo están.</translation>
    </message>
    <message>
        <source>A rulebook is reloaded whenever its file is saved.</source>
        <translation>Un reglamento se recarga cada vez que se guarda su archivo.</translation>
    </message>
    <message>
        <source>Its id is now {0}, not {1}.</source>
        <translation>Su id ahora es {0}, no {1}.</translation>
    </message>
    <message>
        <source>The armed version goes on. Put the id back, and reload again.</source>
        <translation>La versión activada sigue en marcha. Restaure el id y vuelva a recargar.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>Use less data, or close other programs.</source>
        <translation>Use menos datos o cierre otros programas.</translation>
    </message>
    <message>
        <source>{0} cannot be {1}.</source>
        <translation>{0} no puede ser {1}.</translation>
    </message>
    <message>
        <source>Give a plain number, or SYMBOL=number.</source>
        <translation>Indique un número simple, o SYMBOL=número.</translation>
    </message>
    <message>
        <source>There is no example {0}.</source>
        <translation>No existe el ejemplo {0}.</translation>
    </message>
    <message>
        <source>Writing the log</source>
        <translation>Escribiendo el registro</translation>
    </message>
    <message>
        <source>{0} and {1} go to the same place.</source>
        <translation>{0} y {1} van al mismo lugar.</translation>
    </message>
    <message>
        <source>Give each a file of its own.</source>
        <translation>Indique un archivo propio para cada uno.</translation>
    </message>
    <message>
        <source>An output would replace this input.</source>
        <translation>Una salida reemplazaría este archivo de entrada.</translation>
    </message>
    <message>
        <source>Write to another file.</source>
        <translation>Escriba en otro archivo.</translation>
    </message>
    <message>
        <source>Saving the run</source>
        <translation>Guardando la ejecución</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>advertencia</translation>
    </message>
    <message>
        <source>Nothing is wrong with {0}.</source>
        <translation>{0} no tiene ningún problema.</translation>
    </message>
    <message>
        <source>Errors: {0}. Warnings: {1}.</source>
        <translation>Errores: {0}. Advertencias: {1}.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>The data was not used: to measure a rulebook, run backtest --rules.</source>
        <translation>Los datos no se usaron: para medir un reglamento, ejecute backtest --rules.</translation>
    </message>
    <message>
        <source>--save-checkpoint needs a tick.</source>
        <translation>--save-checkpoint necesita un tick.</translation>
    </message>
    <message>
        <source>Add --at TIME or --tick N.</source>
        <translation>Añada --at TIME o --tick N.</translation>
    </message>
    <message>
        <source>An output and the conversation would both go to stdout.</source>
        <translation>Una salida y la conversación irían ambas a stdout.</translation>
    </message>
    <message>
        <source>Give the output a file.</source>
        <translation>Indique un archivo para la salida.</translation>
    </message>
    <message>
        <source>Opening the run</source>
        <translation>Abriendo la ejecución</translation>
    </message>
    <message>
        <source>  next [N], or Enter   Step forward
  back [N]             Step back
  change, trade, refusal   Go to the next one
  go TIME, go N        Go to a time or a tick
  run                  Run on to the end, telling what changes
  why                  Every rule of this tick, with its values
  state                The account, positions and variables after this tick
  save NAME            Name this tick as a checkpoint, in the file
  restore NAME         Go to a checkpoint
  note TEXT            Bookmark this tick, in the file
  list                 The checkpoints and bookmarks
  quit
</source>
        <translation>  next [N], o Enter    Avanzar
  back [N]             Retroceder
  change, trade, refusal   Ir al siguiente cambio, operación o rechazo
  go TIME, go N        Ir a una hora o a un tick
  run                  Seguir hasta el final, indicando lo que cambia
  why                  Cada regla de este tick, con sus valores
  state                La cuenta, las posiciones y las variables tras este tick
  save NAME            Nombrar este tick como punto de control, en el archivo
  restore NAME         Ir a un punto de control
  note TEXT            Marcar este tick, en el archivo
  list                 Los puntos de control y marcadores
  quit
</translation>
    </message>
    <message>
        <source>{0} is not within this run's ticks.</source>
        <translation>{0} no está entre los ticks de esta ejecución.</translation>
    </message>
    <message>
        <source>Give a whole number from 1 to {0}.</source>
        <translation>Indique un número entero de 1 a {0}.</translation>
    </message>
    <message>
        <source>Enter steps on; help lists the commands.</source>
        <translation>Enter avanza; help lista los comandos.</translation>
    </message>
    <message>
        <source>This run no longer reproduces, so only its stored events are known.</source>
        <translation>Esta ejecución ya no se reproduce igual, así que solo se conocen sus eventos guardados.</translation>
    </message>
    <message>
        <source>Use change or trade to go through them.</source>
        <translation>Use change o trade para recorrerlos.</translation>
    </message>
    <message>
        <source>There is no later one.</source>
        <translation>No hay ninguno posterior.</translation>
    </message>
    <message>
        <source>There is no checkpoint {0}.</source>
        <translation>No existe el punto de control {0}.</translation>
    </message>
    <message>
        <source>Name one with --save-checkpoint.</source>
        <translation>Nombre uno con --save-checkpoint.</translation>
    </message>
    <message>
        <source>A checkpoint needs a name.</source>
        <translation>Un punto de control necesita un nombre.</translation>
    </message>
    <message>
        <source>Give one, as in: save before-the-loss</source>
        <translation>Indique uno, como en: save antes-de-perder</translation>
    </message>
    <message>
        <source>No number is chosen to vary.</source>
        <translation>No se eligió ningún número que variar.</translation>
    </message>
    <message>
        <source>Add --vary PATH=FROM:TO:STEP; glassbox-cli sweep --list shows the paths.</source>
        <translation>Añada --vary PATH=FROM:TO:STEP; glassbox-cli sweep --list muestra las rutas.</translation>
    </message>
    <message>
        <source>Combinations that cannot run: {0}. In row {1}: {2}</source>
        <translation>Combinaciones que no se pueden ejecutar: {0}. En la fila {1}: {2}</translation>
    </message>
    <message>
        <source>Combinations that the drawdown pause stopped early: {0}. Add --no-drawdown-pause to compare all over the whole period.</source>
        <translation>Combinaciones que la pausa por drawdown detuvo antes de tiempo: {0}. Añada --no-drawdown-pause para compararlas todas en el período completo.</translation>
    </message>
    <message>
        <source>Rows taken from an interrupted run of this sweep: {0}.</source>
        <translation>Filas tomadas de una ejecución interrumpida de este barrido: {0}.</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Ejecutando el barrido</translation>
    </message>
    <message>
        <source>Shard {0}/{1}: {2} of {3} rows.</source>
        <translation>Fragmento {0}/{1}: {2} de {3} filas.</translation>
    </message>
    <message>
        <source>Walking forward</source>
        <translation>Ejecutando el walk-forward</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Sorteando</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Qué es</translation>
    </message>
    <message>
        <source>Combinations: {0}, of which {1} made a profit.</source>
        <translation>Combinaciones: {0}, de las cuales {1} dieron beneficio.</translation>
    </message>
    <message>
        <source>None has trades and a {0} to rank by.</source>
        <translation>Ninguna tiene operaciones y un valor de {0} por el que clasificar.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinas</translation>
    </message>
    <message>
        <source>Deflated Sharpe</source>
        <translation>Sharpe deflactado</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>Las mejores</translation>
    </message>
    <message>
        <source>By luck alone, the best of {0} trials would show a Sharpe ratio of {1:.2f}. The deflated Sharpe ratio is the chance that a row truly beats that; under 95% it is no evidence of an edge.</source>
        <translation>Solo por azar, el mejor de {0} intentos mostraría un ratio de Sharpe de {1:.2f}. El ratio de Sharpe deflactado es la probabilidad de que una fila lo supere de verdad; por debajo del 95% no es evidencia de una ventaja.</translation>
    </message>
    <message>
        <source>Test from</source>
        <translation>Prueba desde</translation>
    </message>
    <message>
        <source>In training</source>
        <translation>En entrenamiento</translation>
    </message>
    <message>
        <source>In the test</source>
        <translation>En la prueba</translation>
    </message>
    <message>
        <source>Balance after</source>
        <translation>Saldo posterior</translation>
    </message>
    <message>
        <source>Chosen by {0}</source>
        <translation>Elegidas por {0}</translation>
    </message>
    <message>
        <source>The tests, joined</source>
        <translation>Las pruebas, unidas</translation>
    </message>
    <message>
        <source>Sharpe ratio</source>
        <translation>Ratio de Sharpe</translation>
    </message>
    <message>
        <source>Windows with a profit</source>
        <translation>Ventanas con beneficio</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} de {1}</translation>
    </message>
    <message>
        <source>Profit a day, against training</source>
        <translation>Beneficio diario, frente al entrenamiento</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Percentil</translation>
    </message>
    <message>
        <source>The run itself</source>
        <translation>La propia ejecución</translation>
    </message>
    <message>
        <source>Ending with a loss</source>
        <translation>Terminar con pérdida</translation>
    </message>
    <message>
        <source>Falling {0} under the first balance</source>
        <translation>Caer {0} por debajo del saldo inicial</translation>
    </message>
    <message>
        <source>Falling {0} from a peak</source>
        <translation>Caer {0} desde un máximo</translation>
    </message>
    <message>
        <source>{0} draws of {1} trades</source>
        <translation>{0} sorteos de {1} operaciones</translation>
    </message>
    <message>
        <source>The chance of</source>
        <translation>La probabilidad de</translation>
    </message>
    <message>
        <source>Falls are measured between closed trades, which are drawn independently. Open losses and losing streaks make real falls deeper.</source>
        <translation>Las caídas se miden entre operaciones cerradas, que se sortean de forma independiente. Las pérdidas abiertas y las rachas perdedoras hacen más profundas las caídas reales.</translation>
    </message>
    <message>
        <source>Set GLASSBOX_MT5_TOKEN to the one in the Expert Advisor's inputs, or leave --paper out.</source>
        <translation>Ponga en GLASSBOX_MT5_TOKEN el de los parámetros del Asesor Experto, u omita --paper.</translation>
    </message>
    <message>
        <source>Serving the REST API at {0}</source>
        <translation>Sirviendo la API REST en {0}</translation>
    </message>
    <message>
        <source>Token: {0}</source>
        <translation>Token: {0}</translation>
    </message>
    <message>
        <source>The token is the one in GLASSBOX_API_TOKEN.</source>
        <translation>El token es el de GLASSBOX_API_TOKEN.</translation>
    </message>
    <message>
        <source>Playbooks are armed on paper, at the terminal's quotes.</source>
        <translation>Los playbooks se activan en simulado, con las cotizaciones del terminal.</translation>
    </message>
    <message>
        <source>Playbooks are armed on paper, on the synthetic demo market.</source>
        <translation>Los playbooks se activan en simulado, en el mercado demo sintético.</translation>
    </message>
    <message>
        <source>Final balance</source>
        <translation>Saldo final</translation>
    </message>
    <message>
        <source>from {0}</source>
        <translation>desde {0}</translation>
    </message>
    <message>
        <source>{0:.2f}% of its peak</source>
        <translation>{0:.2f}% de su máximo</translation>
    </message>
    <message>
        <source>{0} won, {1} lost, {2} even</source>
        <translation>{0} ganadas, {1} perdidas, {2} neutras</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>most losses in a row: {0}</source>
        <translation>máximo de pérdidas seguidas: {0}</translation>
    </message>
    <message>
        <source>{0} won, {1} lost</source>
        <translation>{0} ganadas, {1} perdidas</translation>
    </message>
    <message>
        <source>{0} R, held for {1}</source>
        <translation>{0} R, mantenida {1}</translation>
    </message>
    <message>
        <source>in all: spread {0}, slippage {1}, commission {2}</source>
        <translation>en total: spread {0}, deslizamiento {1}, comisión {2}</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Swap</translation>
    </message>
    <message>
        <source>Unfilled orders</source>
        <translation>Órdenes sin ejecutar</translation>
    </message>
    <message>
        <source>Capped lots</source>
        <translation>Lotes limitados</translation>
    </message>
    <message>
        <source>risk.max_lot kept these orders under their risk_pct</source>
        <translation>risk.max_lot dejó estas órdenes por debajo de su risk_pct</translation>
    </message>
    <message>
        <source>Refused entries</source>
        <translation>Entradas rechazadas</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Verdadera</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueados</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>% bloqueo</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Vencidas</translation>
    </message>
    <message>
        <source>Profit with</source>
        <translation>Beneficio con</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sin</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Hold rules</source>
        <translation>Reglas de mantenimiento</translation>
    </message>
    <message>
        <source>{0} {1}, {2} to {3}: {4} bars in {5:.0f} ms</source>
        <translation>{0} {1}, de {2} a {3}: {4} barras en {5:.0f} ms</translation>
    </message>
    <message>
        <source>Why there was no trade</source>
        <translation>Por qué no hubo operaciones</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Evaluaciones</translation>
    </message>
    <message>
        <source>Sole blocker</source>
        <translation>Único bloqueo</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Procesando</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>Check that there is room where it goes.</source>
        <translation>Compruebe que haya espacio en el destino.</translation>
    </message>
    <message>
        <source>warning: {0}</source>
        <translation>advertencia: {0}</translation>
    </message>
    <message>
        <source>error: {0}</source>
        <translation>error: {0}</translation>
    </message>
    <message>
        <source>There is no view called {0}.</source>
        <translation>No hay ninguna vista llamada {0}.</translation>
    </message>
    <message>
        <source>See glassbox --help.</source>
        <translation>Consulte glassbox --help.</translation>
    </message>
    <message>
        <source>There is no display for the window.</source>
        <translation>No hay pantalla para la ventana.</translation>
    </message>
    <message>
        <source>Use glassbox-cli, or add --screenshot F.png.</source>
        <translation>Use glassbox-cli, o añada --screenshot F.png.</translation>
    </message>
    <message>
        <source>The server's answer is not a list of models.</source>
        <translation>La respuesta del servidor no es una lista de modelos.</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>Revise la dirección.</translation>
    </message>
    <message>
        <source>The reply was cut off at the model's limit, so nothing was changed.</source>
        <translation>La respuesta se cortó en el límite del modelo, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Ask for less, clear the chat, or choose a model with a larger context.</source>
        <translation>Pida menos, borre el chat o elija un modelo con más contexto.</translation>
    </message>
    <message>
        <source>The model declined to answer, so nothing was changed.</source>
        <translation>El modelo se negó a responder, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Put the question another way.</source>
        <translation>Formule la pregunta de otro modo.</translation>
    </message>
    <message>
        <source>The reply is incomplete: the server reported "{0}".</source>
        <translation>La respuesta está incompleta: el servidor indicó "{0}".</translation>
    </message>
    <message>
        <source>The reply is incomplete: the server fell silent.</source>
        <translation>La respuesta está incompleta: el servidor dejó de responder.</translation>
    </message>
    <message>
        <source>The reply is incomplete: it broke off before its end.</source>
        <translation>La respuesta está incompleta: se interrumpió antes del final.</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again.</source>
        <translation>No se cambió nada. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>You can type a model's id in the AI settings, or set GLASSBOX_AI_MODEL.</source>
        <translation>Puede escribir el id de un modelo en los ajustes de IA, o definir GLASSBOX_AI_MODEL.</translation>
    </message>
    <message>
        <source>No model is chosen, and the server lists {0}.</source>
        <translation>No se eligió ningún modelo, y el servidor lista {0}.</translation>
    </message>
    <message>
        <source>Check the account's billing and spend limit with the provider.</source>
        <translation>Revise con el proveedor la facturación y el límite de gasto de la cuenta.</translation>
    </message>
    <message>
        <source>If the prompt is too long, clear the chat or choose a model with a larger context. Otherwise check the model and the account's spend limit.</source>
        <translation>Si el prompt es demasiado largo, borre el chat o elija un modelo con más contexto. Si no, revise el modelo y el límite de gasto de la cuenta.</translation>
    </message>
    <message>
        <source>Check the API key.</source>
        <translation>Revise la clave de API.</translation>
    </message>
    <message>
        <source>Check that the key may use this model.</source>
        <translation>Compruebe que la clave pueda usar este modelo.</translation>
    </message>
    <message>
        <source>Check the model's id and the address; an OpenAI-compatible one ends in /v1.</source>
        <translation>Revise el id del modelo y la dirección; una compatible con OpenAI termina en /v1.</translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation>Inténtelo de nuevo más tarde.</translation>
    </message>
    <message>
        <source>Check the address and the model's id.</source>
        <translation>Revise la dirección y el id del modelo.</translation>
    </message>
    <message>
        <source>The AI server's address is not a plain http or https address.</source>
        <translation>La dirección del servidor de IA no es una dirección http o https simple.</translation>
    </message>
    <message>
        <source>Give one such as http://localhost:11434/v1, with no password or query in it.</source>
        <translation>Indique una como http://localhost:11434/v1, sin contraseña ni consulta.</translation>
    </message>
    <message>
        <source>The API key has a space or a character that no key has.</source>
        <translation>La clave de API tiene un espacio o un carácter que ninguna clave tiene.</translation>
    </message>
    <message>
        <source>Copy it again from the provider.</source>
        <translation>Vuelva a copiarla del proveedor.</translation>
    </message>
    <message>
        <source>The API key would travel to {0} unencrypted.</source>
        <translation>La clave de API viajaría a {0} sin cifrar.</translation>
    </message>
    <message>
        <source>Use an https address, or no key.</source>
        <translation>Use una dirección https, o no use clave.</translation>
    </message>
    <message>
        <source>It asks for a wait of {0} s. Try again then.</source>
        <translation>Pide esperar {0} s. Inténtelo de nuevo entonces.</translation>
    </message>
    <message>
        <source>{0} did not answer in time.</source>
        <translation>{0} no respondió a tiempo.</translation>
    </message>
    <message>
        <source>{0} cannot be reached: {1}.</source>
        <translation>No se puede conectar con {0}: {1}.</translation>
    </message>
    <message>
        <source>Check the address and the network, and that a local server is running.</source>
        <translation>Revise la dirección y la red, y, si el servidor es local, que esté en marcha.</translation>
    </message>
    <message>
        <source>{0} redirects to another address, which is not followed.</source>
        <translation>{0} redirige a otra dirección, que no se sigue.</translation>
    </message>
    <message>
        <source>If you trust that address, enter it as the server's.</source>
        <translation>Si confía en esa dirección, indíquela como la del servidor.</translation>
    </message>
    <message>
        <source>{0} answered with a web page (status {1}), not as an AI server.</source>
        <translation>{0} respondió con una página web (estado {1}), no como un servidor de IA.</translation>
    </message>
    <message>
        <source>Check the address, and whether a proxy or a log-in page is in the way.</source>
        <translation>Revise la dirección, y si se interpone un proxy o una página de inicio de sesión.</translation>
    </message>
    <message>
        <source>{0} answered with status {1}.</source>
        <translation>{0} respondió con el estado {1}.</translation>
    </message>
    <message>
        <source>{0} answered with status {1}: "{2}".</source>
        <translation>{0} respondió con el estado {1}: "{2}".</translation>
    </message>
    <message>
        <source>The API never resets the kill switch.</source>
        <translation>La API nunca restablece la parada de emergencia.</translation>
    </message>
    <message>
        <source>Reset it in the window, or with glassbox-cli kill --reset.</source>
        <translation>Restablézcala en la ventana, o con glassbox-cli kill --reset.</translation>
    </message>
    <message>
        <source>{0} requests are waiting for the model.</source>
        <translation>Hay {0} solicitudes esperando al modelo.</translation>
    </message>
    <message>
        <source>Ask again when one has been answered.</source>
        <translation>Vuelva a pedirlo cuando se haya respondido una.</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0} está vacío.</translation>
    </message>
    <message>
        <source>Say what you want of the model.</source>
        <translation>Diga qué quiere del modelo.</translation>
    </message>
    <message>
        <source>The messages must start and end with the user's.</source>
        <translation>Los mensajes deben empezar y terminar con uno del usuario.</translation>
    </message>
    <message>
        <source>Give the last one the role user.</source>
        <translation>Dé al último el rol user.</translation>
    </message>
    <message>
        <source>The reply changes nothing.</source>
        <translation>La respuesta no cambia nada.</translation>
    </message>
    <message>
        <source>The proposal needs your explicit say: {0}</source>
        <translation>La propuesta requiere su aprobación expresa: {0}</translation>
    </message>
    <message>
        <source>It waits in the playbook's chat. Accept it there, or PUT it as the config.</source>
        <translation>Espera en el chat del playbook. Acéptela allí, o envíela con PUT como config.</translation>
    </message>
    <message>
        <source>The model answered without a playbook.</source>
        <translation>El modelo respondió sin un playbook.</translation>
    </message>
    <message>
        <source>Read its reply, and describe the strategy more fully.</source>
        <translation>Lea su respuesta y describa la estrategia con más detalle.</translation>
    </message>
    <message>
        <source>The API never arms, reloads, toggles or deletes a playbook on a REAL account, or on one that has yet to say what it is.</source>
        <translation>La API nunca activa, recarga, conmuta ni elimina un playbook en una cuenta REAL, ni en una que aún no haya indicado de qué tipo es.</translation>
    </message>
    <message>
        <source>Do it in the window, or with glassbox-cli live.</source>
        <translation>Hágalo en la ventana, o con glassbox-cli live.</translation>
    </message>
    <message>
        <source>The playbook is armed in a live session that this program does not run.</source>
        <translation>El playbook está activado en una sesión en vivo que este programa no ejecuta.</translation>
    </message>
    <message>
        <source>Disarm or reload it there.</source>
        <translation>Desactívelo o recárguelo allí.</translation>
    </message>
    <message>
        <source>The API arms on paper only, and no paper session is running.</source>
        <translation>La API solo activa en simulado, y no hay ninguna sesión simulada en marcha.</translation>
    </message>
    <message>
        <source>Start one in the Live view.</source>
        <translation>Inicie una en la vista En vivo.</translation>
    </message>
    <message>
        <source>The live engine has not answered yet, and may still do it.</source>
        <translation>El motor en vivo aún no ha respondido, y todavía puede llevarlo a cabo.</translation>
    </message>
    <message>
        <source>Ask for the playbook's state.</source>
        <translation>Consulte el estado del playbook.</translation>
    </message>
    <message>
        <source>The paper session has no quotes from the terminal.</source>
        <translation>La sesión simulada no tiene cotizaciones del terminal.</translation>
    </message>
    <message>
        <source>The armed version is not the one that the model changed, so other differences would take over with it.</source>
        <translation>La versión activada no es la que cambió el modelo, así que con ella entrarían en vigor otras diferencias.</translation>
    </message>
    <message>
        <source>To accept them, PUT the config.</source>
        <translation>Para aceptarlas, envíe config con PUT.</translation>
    </message>
    <message>
        <source>Another playbook with the id {0} is armed.</source>
        <translation>Hay otro playbook activado con el id {0}.</translation>
    </message>
    <message>
        <source>Disarm that one, or give this one an id of its own.</source>
        <translation>Desactive aquel, o dé a este un id propio.</translation>
    </message>
    <message>
        <source>There is no tick {0}.</source>
        <translation>No existe el tick {0}.</translation>
    </message>
    <message>
        <source>This run's go from 1 to {0}.</source>
        <translation>Los de esta ejecución van de 1 a {0}.</translation>
    </message>
    <message>
        <source>These events come to over {0} MB.</source>
        <translation>Estos eventos suman más de {0} MB.</translation>
    </message>
    <message>
        <source>Ask for a shorter range, or add changes_only=true.</source>
        <translation>Pida un rango más corto, o añada changes_only=true.</translation>
    </message>
    <message>
        <source>The backtest has not finished.</source>
        <translation>El backtest no ha terminado.</translation>
    </message>
    <message>
        <source>Ask GET /api/backtests/{0} until its status is done.</source>
        <translation>Consulte GET /api/backtests/{0} hasta que su status sea done.</translation>
    </message>
    <message>
        <source>{0} backtests are running or waiting.</source>
        <translation>Hay {0} backtests en curso o en espera.</translation>
    </message>
    <message>
        <source>Wait for one, or delete one.</source>
        <translation>Espere a que termine uno, o elimine uno.</translation>
    </message>
    <message>
        <source>There is no backtest {0}.</source>
        <translation>No existe el backtest {0}.</translation>
    </message>
    <message>
        <source>The server holds the last {0} that it was asked for.</source>
        <translation>El servidor conserva los últimos {0} que se le pidieron.</translation>
    </message>
    <message>
        <source>The server is stopping.</source>
        <translation>El servidor se está deteniendo.</translation>
    </message>
    <message>
        <source>Ask again once it runs.</source>
        <translation>Vuelva a pedirlo cuando esté en marcha.</translation>
    </message>
    <message>
        <source>The body is larger than {0} MB.</source>
        <translation>El cuerpo supera los {0} MB.</translation>
    </message>
    <message>
        <source>Send less. Price data is named by its path.</source>
        <translation>Envíe menos. Los datos de precios se indican por su ruta.</translation>
    </message>
    <message>
        <source>The body is cut short, or is not encoded as its headers say.</source>
        <translation>El cuerpo está truncado, o no está codificado como dicen sus encabezados.</translation>
    </message>
    <message>
        <source>Send it again.</source>
        <translation>Vuelva a enviarlo.</translation>
    </message>
    <message>
        <source>The body is a form.</source>
        <translation>El cuerpo es un formulario.</translation>
    </message>
    <message>
        <source>Send JSON.</source>
        <translation>Envíe JSON.</translation>
    </message>
    <message>
        <source>This is not a valid request.</source>
        <translation>Esta solicitud no es válida.</translation>
    </message>
    <message>
        <source>Check its first line and its headers.</source>
        <translation>Revise su primera línea y sus encabezados.</translation>
    </message>
    <message>
        <source>The request could not be finished.</source>
        <translation>No se pudo completar la solicitud.</translation>
    </message>
    <message>
        <source>Memory may have run out. If not, please report it.</source>
        <translation>Puede que se haya agotado la memoria. Si no es así, infórmelo, por favor.</translation>
    </message>
    <message>
        <source>Port {0} of 127.0.0.1 is in use, or is not allowed.</source>
        <translation>El puerto {0} de 127.0.0.1 está en uso o no está permitido.</translation>
    </message>
    <message>
        <source>Choose another, or stop the program that has it.</source>
        <translation>Elija otro, o detenga el programa que lo ocupa.</translation>
    </message>
    <message>
        <source>{0} means nothing here.</source>
        <translation>{0} no significa nada aquí.</translation>
    </message>
    <message>
        <source>Send no body.</source>
        <translation>No envíe cuerpo.</translation>
    </message>
    <message>
        <source>The demo market and price files cannot be mixed.</source>
        <translation>El mercado demo y los archivos de precios no se pueden mezclar.</translation>
    </message>
    <message>
        <source>Give demo or data.</source>
        <translation>Indique demo o data.</translation>
    </message>
    <message>
        <source>The body must have exactly one of: {0}.</source>
        <translation>El cuerpo debe tener exactamente uno de estos: {0}.</translation>
    </message>
    <message>
        <source>GET /api/openapi.json describes them.</source>
        <translation>GET /api/openapi.json los describe.</translation>
    </message>
    <message>
        <source>Use a whole number from {0} to {1}.</source>
        <translation>Use un número entero de {0} a {1}.</translation>
    </message>
    <message>
        <source>Use one of: {0}.</source>
        <translation>Use uno de estos: {0}.</translation>
    </message>
    <message>
        <source>Added through the API</source>
        <translation>Añadido mediante la API</translation>
    </message>
    <message>
        <source>{0} has changed since the library last read it.</source>
        <translation>{0} ha cambiado desde la última vez que la biblioteca lo leyó.</translation>
    </message>
    <message>
        <source>Open the playbook in Design, and choose which text to keep.</source>
        <translation>Abra el playbook en Diseño y elija qué texto conservar.</translation>
    </message>
    <message>
        <source>Changed through the API</source>
        <translation>Cambiado mediante la API</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>No hay nada que cambiar.</translation>
    </message>
    <message>
        <source>Give config, name, description or autonomy.</source>
        <translation>Indique config, name, description o autonomy.</translation>
    </message>
    <message>
        <source>The playbook is at version {0}, not {1}.</source>
        <translation>El playbook está en la versión {0}, no en la {1}.</translation>
    </message>
    <message>
        <source>Get it again, and make the change on that.</source>
        <translation>Vuelva a obtenerlo y haga el cambio sobre esa versión.</translation>
    </message>
    <message>
        <source>A playbook's id cannot change while it is armed.</source>
        <translation>El id de un playbook no puede cambiar mientras está activado.</translation>
    </message>
    <message>
        <source>Disarm it first.</source>
        <translation>Desactívelo primero.</translation>
    </message>
    <message>
        <source>{0} means nothing in this query.</source>
        <translation>{0} no significa nada en esta consulta.</translation>
    </message>
    <message>
        <source>This route takes none.</source>
        <translation>Esta ruta no admite ninguno.</translation>
    </message>
    <message>
        <source>The query has {0} twice.</source>
        <translation>La consulta tiene {0} dos veces.</translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation>Indíquelo una sola vez.</translation>
    </message>
    <message>
        <source>There is nothing at {0}.</source>
        <translation>No hay nada en {0}.</translation>
    </message>
    <message>
        <source>GET /api/openapi.json lists the routes. An id is a number.</source>
        <translation>GET /api/openapi.json lista las rutas. Un id es un número.</translation>
    </message>
    <message>
        <source>This path does not take {0}.</source>
        <translation>Esta ruta no admite {0}.</translation>
    </message>
    <message>
        <source>The Host header is not this computer's.</source>
        <translation>El encabezado Host no es el de este equipo.</translation>
    </message>
    <message>
        <source>Address the server as 127.0.0.1 or localhost.</source>
        <translation>Diríjase al servidor como 127.0.0.1 o localhost.</translation>
    </message>
    <message>
        <source>Requests from web pages are refused.</source>
        <translation>Las solicitudes de páginas web se rechazan.</translation>
    </message>
    <message>
        <source>Send it from a program, with no Origin header.</source>
        <translation>Envíela desde un programa, sin encabezado Origin.</translation>
    </message>
    <message>
        <source>The token is missing or wrong.</source>
        <translation>Falta el token o es incorrecto.</translation>
    </message>
    <message>
        <source>Send it in a header, as Authorization: Bearer TOKEN.</source>
        <translation>Envíelo en un encabezado, como Authorization: Bearer TOKEN.</translation>
    </message>
    <message>
        <source>The API's token is empty, or has a space, a % or a character that is not ASCII.</source>
        <translation>El token de la API está vacío, o tiene un espacio, un % o un carácter que no es ASCII.</translation>
    </message>
    <message>
        <source>Set GLASSBOX_API_TOKEN to letters and digits, or unset it to have one made.</source>
        <translation>Defina GLASSBOX_API_TOKEN con letras y dígitos, o elimine la variable para que se genere uno.</translation>
    </message>
    <message>
        <source>There is no port {0}.</source>
        <translation>No existe el puerto {0}.</translation>
    </message>
    <message>
        <source>Use one from 1024 to 65535.</source>
        <translation>Use uno de 1024 a 65535.</translation>
    </message>
    <message>
        <source>There is no playbook {0}.</source>
        <translation>No existe el playbook {0}.</translation>
    </message>
    <message>
        <source>GET /api/playbooks lists them.</source>
        <translation>GET /api/playbooks los lista.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Did you mean {0}?</source>
        <translation>¿Quiso decir {0}?</translation>
    </message>
    <message>
        <source>Correct it in the source.</source>
        <translation>Corríjalo en el código.</translation>
    </message>
    <message>
        <source>The name {0} is taken.</source>
        <translation>El nombre {0} ya está en uso.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Elija otro.</translation>
    </message>
    <message>
        <source>Select it again.</source>
        <translation>Vuelva a seleccionarlo.</translation>
    </message>
    <message>
        <source>There is no place for a value at {0}.</source>
        <translation>No hay lugar para un valor en {0}.</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>una lista entre [ ]</translation>
    </message>
    <message>
        <source>an object in {{ }}</source>
        <translation>un objeto entre {{ }}</translation>
    </message>
    <message>
        <source>This is {0}.</source>
        <translation>Esto es {0}.</translation>
    </message>
    <message>
        <source>{0} is {1}.</source>
        <translation>{0} es {1}.</translation>
    </message>
    <message>
        <source>Remove the quotes.</source>
        <translation>Quite las comillas.</translation>
    </message>
    <message>
        <source>It must be {0}.</source>
        <translation>Debe ser {0}.</translation>
    </message>
    <message>
        <source>{0} is missing here.</source>
        <translation>Aquí falta {0}.</translation>
    </message>
    <message>
        <source>Add it: it is required.</source>
        <translation>Añádalo: es obligatorio.</translation>
    </message>
    <message>
        <source>Use a number above 0 and at most {0}.</source>
        <translation>Use un número mayor que 0 y de {0} como máximo.</translation>
    </message>
    <message>
        <source>{0} is not a key of {1}.</source>
        <translation>{0} no es una clave de {1}.</translation>
    </message>
    <message>
        <source>The key {0} means nothing here and is ignored.</source>
        <translation>La clave {0} no significa nada aquí y se ignora.</translation>
    </message>
    <message>
        <source>The key {0} appears twice in this object.</source>
        <translation>La clave {0} aparece dos veces en este objeto.</translation>
    </message>
    <message>
        <source>Remove or rename one of them.</source>
        <translation>Quite o renombre una de ellas.</translation>
    </message>
    <message>
        <source>This object has more keys than the limit of {0}.</source>
        <translation>Este objeto supera el límite de {0} claves.</translation>
    </message>
    <message>
        <source>Remove some of them.</source>
        <translation>Quite algunas.</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of {0} levels.</source>
        <translation>Esto supera el límite de {0} niveles de anidación.</translation>
    </message>
    <message>
        <source>Flatten it.</source>
        <translation>Reduzca la anidación.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of {0} MB.</source>
        <translation>El texto supera el límite de {0} MB.</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>Acórtelo.</translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation>Aquí hay un carácter invisible.</translation>
    </message>
    <message>
        <source>Remove it, or save the file as UTF-8.</source>
        <translation>Quítelo, o guarde el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>This text has no closing quote on its line.</source>
        <translation>Este texto no tiene comilla de cierre en su línea.</translation>
    </message>
    <message>
        <source>Add the quote, or write a line break as \n.</source>
        <translation>Añada la comilla, o escriba el salto de línea como \n.</translation>
    </message>
    <message>
        <source>This character cannot stand in a JSON text as it is.</source>
        <translation>Este carácter no puede ir tal cual en un texto JSON.</translation>
    </message>
    <message>
        <source>Write a backslash as \\ and a tab as \t, and save the file as UTF-8.</source>
        <translation>Escriba la barra invertida como \\ y el tabulador como \t, y guarde el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Start from one of the examples.</source>
        <translation>Parta de uno de los ejemplos.</translation>
    </message>
    <message>
        <source>The text ends before a closing {0}.</source>
        <translation>El texto termina antes de un {0} de cierre.</translation>
    </message>
    <message>
        <source>Add it, or check that the file was saved whole.</source>
        <translation>Añádalo, o compruebe que el archivo se guardó completo.</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation>JSON no admite comentarios.</translation>
    </message>
    <message>
        <source>Remove it, or move its words into a "description".</source>
        <translation>Quítelo, o pase su texto a una "description".</translation>
    </message>
    <message>
        <source>JSON has no single or curly quotes.</source>
        <translation>JSON no admite comillas simples ni tipográficas.</translation>
    </message>
    <message>
        <source>Use straight double quotes (").</source>
        <translation>Use comillas dobles rectas (").</translation>
    </message>
    <message>
        <source>This is a no-break space, as web pages have.</source>
        <translation>Esto es un espacio de no separación, como los de las páginas web.</translation>
    </message>
    <message>
        <source>Replace each with a plain space.</source>
        <translation>Reemplace cada uno por un espacio normal.</translation>
    </message>
    <message>
        <source>This is not JSON.</source>
        <translation>Esto no es JSON.</translation>
    </message>
    <message>
        <source>The text should start with {{ and hold nothing before it.</source>
        <translation>El texto debe empezar con {{ y no tener nada antes.</translation>
    </message>
    <message>
        <source>There is more text after the JSON has ended.</source>
        <translation>Hay más texto después del final del JSON.</translation>
    </message>
    <message>
        <source>Remove it, or look above for one closing bracket too many.</source>
        <translation>Quítelo, o busque más arriba una llave o un corchete de cierre de más.</translation>
    </message>
    <message>
        <source>JSON allows no comma after the last item.</source>
        <translation>JSON no admite una coma tras el último elemento.</translation>
    </message>
    <message>
        <source>Remove this comma.</source>
        <translation>Quite esta coma.</translation>
    </message>
    <message>
        <source>This bracket does not match the one that is open.</source>
        <translation>Este signo de cierre no corresponde al que está abierto.</translation>
    </message>
    <message>
        <source>Close that one with {0} first.</source>
        <translation>Cierre primero aquel con {0}.</translation>
    </message>
    <message>
        <source>A colon is missing before this.</source>
        <translation>Faltan dos puntos antes de esto.</translation>
    </message>
    <message>
        <source>Put one between the key and its value.</source>
        <translation>Póngalos entre la clave y su valor.</translation>
    </message>
    <message>
        <source>A comma or a closing {0} is missing before this.</source>
        <translation>Falta una coma o un {0} de cierre antes de esto.</translation>
    </message>
    <message>
        <source>Add it; if this is inside a text, write the quote before it as \".</source>
        <translation>Añádalo; si esto está dentro de un texto, escriba la comilla anterior como \".</translation>
    </message>
    <message>
        <source>A key is expected here, not {0}.</source>
        <translation>Aquí se espera una clave, no {0}.</translation>
    </message>
    <message>
        <source>Write keys in double quotes, and numbers with a decimal point.</source>
        <translation>Escriba las claves entre comillas dobles, y los números con punto decimal.</translation>
    </message>
    <message>
        <source>{0} is not a JSON value.</source>
        <translation>{0} no es un valor JSON.</translation>
    </message>
    <message>
        <source>Write a text in double quotes, a number such as 0.5, true, false or null.</source>
        <translation>Escriba un texto entre comillas dobles, un número como 0.5, true, false o null.</translation>
    </message>
    <message>
        <source>This alias stands for a value that holds it.</source>
        <translation>Este alias representa un valor que lo contiene.</translation>
    </message>
    <message>
        <source>Write the value out.</source>
        <translation>Escriba el valor completo.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Esta comilla nunca se cierra.</translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation>Añada la comilla de cierre.</translation>
    </message>
    <message>
        <source>The file passes the limit of {0} values or {1} levels here.</source>
        <translation>El archivo supera aquí el límite de {0} valores o {1} niveles.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Compruebe que sea el archivo correcto.</translation>
    </message>
    <message>
        <source>The key {0} appears twice here.</source>
        <translation>La clave {0} aparece dos veces aquí.</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>Quite una de ellas.</translation>
    </message>
    <message>
        <source>There is a control character here.</source>
        <translation>Aquí hay un carácter de control.</translation>
    </message>
    <message>
        <source>Remove it, and save the file as plain text.</source>
        <translation>Quítelo y guarde el archivo como texto sin formato.</translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML does not allow.</source>
        <translation>Esta línea tiene sangría con tabulador, algo que YAML no permite.</translation>
    </message>
    <message>
        <source>Indent it with spaces.</source>
        <translation>Use espacios para la sangría.</translation>
    </message>
    <message>
        <source>This bracket is not closed, or a comma is missing in it.</source>
        <translation>Este corchete o llave no se cierra, o le falta una coma dentro.</translation>
    </message>
    <message>
        <source>Write a list as [a, b].</source>
        <translation>Escriba una lista como [a, b].</translation>
    </message>
    <message>
        <source>This is not valid YAML ({0}).</source>
        <translation>Esto no es YAML válido ({0}).</translation>
    </message>
    <message>
        <source>Check this line and the one before: keys of one section are indented alike, each has a colon and a space after it, and quotes are closed.</source>
        <translation>Revise esta línea y la anterior: las claves de una sección llevan la misma sangría, cada una va seguida de dos puntos y un espacio, y las comillas se cierran.</translation>
    </message>
    <message>
        <source>A second document starts here.</source>
        <translation>Aquí empieza un segundo documento.</translation>
    </message>
    <message>
        <source>Remove the --- above it, or mend its indentation.</source>
        <translation>Quite el --- de arriba, o corrija su sangría.</translation>
    </message>
    <message>
        <source>This value is written in a way that the forms cannot change.</source>
        <translation>Este valor está escrito de un modo que los formularios no pueden cambiar.</translation>
    </message>
    <message>
        <source>Change it in the source.</source>
        <translation>Cámbielo en el código.</translation>
    </message>
    <message>
        <source>An amount of the account guard is out of range.</source>
        <translation>Un importe de la guardia de cuenta está fuera de rango.</translation>
    </message>
    <message>
        <source>Give each limit as the positive sum that may be lost.</source>
        <translation>Indique cada límite como el importe positivo que se puede perder.</translation>
    </message>
    <message>
        <source>The total loss limit of {0} is more than the starting balance of {1}.</source>
        <translation>El límite de pérdida total de {0} supera el saldo inicial de {1}.</translation>
    </message>
    <message>
        <source>Give the sum that may be lost, and the balance that the account began with.</source>
        <translation>Indique el importe que se puede perder y el saldo con que empezó la cuenta.</translation>
    </message>
    <message>
        <source>The reset is not a time of day.</source>
        <translation>El restablecimiento no es una hora del día.</translation>
    </message>
    <message>
        <source>Give one from 00:00 to 23:59.</source>
        <translation>Indique una de 00:00 a 23:59.</translation>
    </message>
    <message>
        <source>A margin of {0} leaves no room under the limits.</source>
        <translation>Un margen de {0} no deja espacio bajo los límites.</translation>
    </message>
    <message>
        <source>Give one that is less than each limit.</source>
        <translation>Indique uno menor que cada límite.</translation>
    </message>
    <message>
        <source>Put +, -, * or / between two values, and write decimals with a point.</source>
        <translation>Ponga +, -, * o / entre dos valores, y escriba los decimales con punto.</translation>
    </message>
    <message>
        <source>The expression is empty.</source>
        <translation>La expresión está vacía.</translation>
    </message>
    <message>
        <source>The expression ends too soon.</source>
        <translation>La expresión termina antes de tiempo.</translation>
    </message>
    <message>
        <source>{0} is not an operator of playbooks.</source>
        <translation>{0} no es un operador de los playbooks.</translation>
    </message>
    <message>
        <source>Use +, -, * and /.</source>
        <translation>Use +, -, * y /.</translation>
    </message>
    <message>
        <source>Compare with a rule's "operator" or with iff(a &gt; b, x, y), and join rules with an AND or OR group.</source>
        <translation>Compare con el "operator" de una regla o con iff(a &gt; b, x, y), y una las reglas con un grupo AND u OR.</translation>
    </message>
    <message>
        <source>{0} is not expected here.</source>
        <translation>Aquí no se espera {0}.</translation>
    </message>
    <message>
        <source>This is a text, and cannot be computed with.</source>
        <translation>Esto es un texto, y no se puede calcular con él.</translation>
    </message>
    <message>
        <source>Texts can only be stored, and compared with == and !=.</source>
        <translation>Los textos solo se pueden guardar, y comparar con == y !=.</translation>
    </message>
    <message>
        <source>The expression is nested deeper than the limit of {0} levels.</source>
        <translation>La expresión supera el límite de {0} niveles de anidación.</translation>
    </message>
    <message>
        <source>Store a part of it in a variable.</source>
        <translation>Guarde una parte en una variable.</translation>
    </message>
    <message>
        <source>{0} is not a number.</source>
        <translation>{0} no es un número.</translation>
    </message>
    <message>
        <source>Write it like 1.5, and put * between factors.</source>
        <translation>Escríbalo como 1.5, y ponga * entre los factores.</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>Este texto no tiene comilla de cierre.</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>Añada lo que falta.</translation>
    </message>
    <message>
        <source>A number or a name belongs here.</source>
        <translation>Aquí va un número o un nombre.</translation>
    </message>
    <message>
        <source>Close the bracket with ).</source>
        <translation>Cierre el paréntesis con ).</translation>
    </message>
    <message>
        <source>This is not a count of bars that can be used.</source>
        <translation>Este número de barras no se puede usar.</translation>
    </message>
    <message>
        <source>Write a plain whole number from {0} to the limit of {1}; no bar ahead can be read.</source>
        <translation>Escriba un número entero simple, de {0} al límite de {1}; no se puede leer ninguna barra futura.</translation>
    </message>
    <message>
        <source>{0} has no earlier values.</source>
        <translation>{0} no tiene valores anteriores.</translation>
    </message>
    <message>
        <source>Only ind., prev. and bar. values take [n].</source>
        <translation>Solo los valores ind., prev. y bar. admiten [n].</translation>
    </message>
    <message>
        <source>Only a plain number can stand between [ and ].</source>
        <translation>Entre [ y ] solo puede ir un número simple.</translation>
    </message>
    <message>
        <source>There is no function {0}.</source>
        <translation>No existe la función {0}.</translation>
    </message>
    <message>
        <source>Write it like {0}.</source>
        <translation>Escríbalo como {0}.</translation>
    </message>
    <message>
        <source>These two cannot be compared in this way.</source>
        <translation>Estos dos no se pueden comparar así.</translation>
    </message>
    <message>
        <source>Compare a text only with a text, by == or !=.</source>
        <translation>Compare un texto solo con otro texto, mediante == o !=.</translation>
    </message>
    <message>
        <source>One result of this iff is a text and the other a number.</source>
        <translation>Un resultado de este iff es un texto y el otro, un número.</translation>
    </message>
    <message>
        <source>Make both the same kind.</source>
        <translation>Haga que ambos sean del mismo tipo.</translation>
    </message>
    <message>
        <source>Only a plain ind., prev. or bar. value has bars to span.</source>
        <translation>Solo un valor simple ind., prev. o bar. tiene barras que abarcar.</translation>
    </message>
    <message>
        <source>The expression is longer than the limit of {0} characters.</source>
        <translation>La expresión supera el límite de {0} caracteres.</translation>
    </message>
    <message>
        <source>No indicator has the id {0}.</source>
        <translation>Ningún indicador tiene el id {0}.</translation>
    </message>
    <message>
        <source>Add it to "indicators".</source>
        <translation>Añádalo a "indicators".</translation>
    </message>
    <message>
        <source>{0} needs one of its outputs after a dot.</source>
        <translation>{0} necesita una de sus salidas tras un punto.</translation>
    </message>
    <message>
        <source>{0} has no output {1}.</source>
        <translation>{0} no tiene la salida {1}.</translation>
    </message>
    <message>
        <source>Write it like bar.h4.close, with one of: {0}.</source>
        <translation>Escríbalo como bar.h4.close, con uno de estos: {0}.</translation>
    </message>
    <message>
        <source>A bar has no {0}.</source>
        <translation>Una barra no tiene {0}.</translation>
    </message>
    <message>
        <source>There is no variable {0}.</source>
        <translation>No existe la variable {0}.</translation>
    </message>
    <message>
        <source>Declare it in "variables".</source>
        <translation>Declárela en "variables".</translation>
    </message>
    <message>
        <source>{0} is not a known name.</source>
        <translation>{0} no es un nombre conocido.</translation>
    </message>
    <message>
        <source>Names start with ind., prev., bar., var., trade., account., risk. or _; a text needs 'quotes'.</source>
        <translation>Los nombres empiezan con ind., prev., bar., var., trade., account., risk. o _; un texto necesita 'comillas'.</translation>
    </message>
    <message>
        <source>A file of this kind may stamp each bar with its end, and does not say. The times were read as openings; give --stamps close or --stamps open to settle it.</source>
        <translation>Un archivo de este tipo puede fechar cada barra con su final, y no lo indica. Las horas se leyeron como aperturas; indique --stamps close o --stamps open para aclararlo.</translation>
    </message>
    <message>
        <source>This kind of file stamps each bar with its end, so the times were moved back to the openings. If it does not, give --stamps open.</source>
        <translation>Este tipo de archivo fecha cada barra con su final, así que las horas se retrocedieron a las aperturas. Si no es así, indique --stamps open.</translation>
    </message>
    <message>
        <source>This file holds {0}, but it would be joined to one of {1}.</source>
        <translation>Este archivo contiene {0}, pero se uniría a uno de {1}.</translation>
    </message>
    <message>
        <source>Give each file its symbol, as in --data SYMBOL=FILE.</source>
        <translation>Indique el símbolo de cada archivo, como en --data SYMBOL=FILE.</translation>
    </message>
    <message>
        <source>The file is read as {0}, though its rows say {1}.</source>
        <translation>El archivo se lee como {0}, aunque sus filas dicen {1}.</translation>
    </message>
    <message>
        <source>No price file was given.</source>
        <translation>No se indicó ningún archivo de precios.</translation>
    </message>
    <message>
        <source>Name one with --data.</source>
        <translation>Indique uno con --data.</translation>
    </message>
    <message>
        <source>A symbol cannot have {0} digits.</source>
        <translation>Un símbolo no puede tener {0} dígitos.</translation>
    </message>
    <message>
        <source>Give --digits a number from 0 to {0}.</source>
        <translation>Indique en --digits un número de 0 a {0}.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>apertura</translation>
    </message>
    <message>
        <source>high</source>
        <translation>máximo</translation>
    </message>
    <message>
        <source>low</source>
        <translation>mínimo</translation>
    </message>
    <message>
        <source>close</source>
        <translation>cierre</translation>
    </message>
    <message>
        <source>The time {0} is not on a whole minute.</source>
        <translation>La hora {0} no cae en un minuto exacto.</translation>
    </message>
    <message>
        <source>Use ticks, or bars of one minute or more. If each is stamped with its last second, give --stamps close.</source>
        <translation>Use ticks, o barras de un minuto o más. Si cada una está fechada con su último segundo, indique --stamps close.</translation>
    </message>
    <message>
        <source>The high {0} is below the low {1}.</source>
        <translation>El máximo {0} está por debajo del mínimo {1}.</translation>
    </message>
    <message>
        <source>The {0} {1} lies far outside the bar's low {2} and high {3}.</source>
        <translation>El valor de {0} {1} queda muy fuera del mínimo {2} y el máximo {3} de la barra.</translation>
    </message>
    <message>
        <source>The open {0} or the close {1} is not between the low {2} and the high {3}.</source>
        <translation>La apertura {0} o el cierre {1} no está entre el mínimo {2} y el máximo {3}.</translation>
    </message>
    <message>
        <source>The volume {0} is not a number of zero or more.</source>
        <translation>El volumen {0} no es un número mayor o igual que cero.</translation>
    </message>
    <message>
        <source>Write it out in figures, or leave the column out with --columns.</source>
        <translation>Escríbalo completo en cifras, u omita la columna con --columns.</translation>
    </message>
    <message>
        <source>The spread {0} is not a number of points.</source>
        <translation>El spread {0} no es un número de puntos.</translation>
    </message>
    <message>
        <source>The spread {0} is not a whole number of points; it may be a price or pips.</source>
        <translation>El spread {0} no es un número entero de puntos; puede ser un precio o pips.</translation>
    </message>
    <message>
        <source>Convert the column to points (steps of the price's last decimal), or leave it out with --columns and give --spread.</source>
        <translation>Convierta la columna a puntos (pasos del último decimal del precio), u omítala con --columns e indique --spread.</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>ask</translation>
    </message>
    <message>
        <source>The ask {0} is below the open {1}.</source>
        <translation>El ask {0} está por debajo de la apertura {1}.</translation>
    </message>
    <message>
        <source>This row has no spread, although others have.</source>
        <translation>Esta fila no tiene spread, aunque otras sí.</translation>
    </message>
    <message>
        <source>Fill it in, or leave the column out with --columns and give --spread.</source>
        <translation>Complételo, u omita la columna con --columns e indique --spread.</translation>
    </message>
    <message>
        <source>A missing volume was read as 0 ({0} in all).</source>
        <translation>Un volumen ausente se leyó como 0 ({0} en total).</translation>
    </message>
    <message>
        <source>An open or close lies just outside its bar's high and low, and was kept ({0} in all).</source>
        <translation>Una apertura o un cierre queda justo fuera del máximo y el mínimo de su barra, y se conservó ({0} en total).</translation>
    </message>
    <message>
        <source>A spread is written like a price, but was read as points ({0} in all).</source>
        <translation>Un spread está escrito como un precio, pero se leyó como puntos ({0} en total).</translation>
    </message>
    <message>
        <source>A quote in this row is not closed, or text follows it.</source>
        <translation>Una comilla de esta fila no se cierra, o va seguida de texto.</translation>
    </message>
    <message>
        <source>Put quotes around the whole cell, and double those inside it.</source>
        <translation>Ponga toda la celda entre comillas, y duplique las de su interior.</translation>
    </message>
    <message>
        <source>{0} is not a date and time.</source>
        <translation>{0} no es una fecha y hora.</translation>
    </message>
    <message>
        <source>Write it as 2025-01-31 13:30, or All Day for its time.</source>
        <translation>Escríbala como 2025-01-31 13:30, o con All Day como hora.</translation>
    </message>
    <message>
        <source>The calendar's times carry no offset, so their time zone is unknown.</source>
        <translation>Las horas del calendario no llevan desfase, así que se desconoce su zona horaria.</translation>
    </message>
    <message>
        <source>Give it with --calendar-tz, such as UTC, +08:00 or America/New_York.</source>
        <translation>Indíquela con --calendar-tz, como UTC, +08:00 o America/New_York.</translation>
    </message>
    <message>
        <source>{0} is not an impact.</source>
        <translation>{0} no es un impacto.</translation>
    </message>
    <message>
        <source>Use High, Medium, Low or Holiday.</source>
        <translation>Use High, Medium, Low o Holiday.</translation>
    </message>
    <message>
        <source>{0} is not a currency.</source>
        <translation>{0} no es una divisa.</translation>
    </message>
    <message>
        <source>Use its three letters, such as USD, or All.</source>
        <translation>Use sus tres letras, como USD, o All.</translation>
    </message>
    <message>
        <source>No line names the columns of a calendar: a date, a currency and an impact.</source>
        <translation>Ninguna línea nombra las columnas de un calendario: fecha, divisa e impacto.</translation>
    </message>
    <message>
        <source>Start the file with a line such as DateTime,Currency,Impact,Event.</source>
        <translation>Empiece el archivo con una línea como DateTime,Currency,Impact,Event.</translation>
    </message>
    <message>
        <source>The calendar has a header but no rows.</source>
        <translation>El calendario tiene encabezado, pero no filas.</translation>
    </message>
    <message>
        <source>Export it again, for the period of the run.</source>
        <translation>Vuelva a exportarlo, para el período de la ejecución.</translation>
    </message>
    <message>
        <source>There is no column named {0}.</source>
        <translation>No hay ninguna columna llamada {0}.</translation>
    </message>
    <message>
        <source>Say what each column holds, as in --columns date,time,open,high,low,close,-,volume or --columns time,bid,ask.</source>
        <translation>Indique qué contiene cada columna, como en --columns date,time,open,high,low,close,-,volume o --columns time,bid,ask.</translation>
    </message>
    <message>
        <source>--columns cannot have {0}.</source>
        <translation>--columns no puede tener {0}.</translation>
    </message>
    <message>
        <source>--columns has {0} twice.</source>
        <translation>--columns tiene {0} dos veces.</translation>
    </message>
    <message>
        <source>Write - for a column that is not to be read.</source>
        <translation>Escriba - para una columna que no deba leerse.</translation>
    </message>
    <message>
        <source>A file has either a bid, for ticks, or an open, high, low and close.</source>
        <translation>Un archivo tiene o bien bid, si es de ticks, o bien open, high, low y close.</translation>
    </message>
    <message>
        <source>No date in the file shows which part of {0} is the day and which the month.</source>
        <translation>Ninguna fecha del archivo muestra qué parte de {0} es el día y cuál el mes.</translation>
    </message>
    <message>
        <source>Give --date-order dmy, mdy or ymd.</source>
        <translation>Indique --date-order dmy, mdy o ymd.</translation>
    </message>
    <message>
        <source>No day is above 12, so the dates were read in the order in which one day follows another: --date-order {0}.</source>
        <translation>Ningún día pasa de 12, así que las fechas se leyeron en el orden en que un día sigue a otro: --date-order {0}.</translation>
    </message>
    <message>
        <source>The dates have dots, so they were read as day.month.year: --date-order dmy.</source>
        <translation>Las fechas llevan puntos, así que se leyeron como día.mes.año: --date-order dmy.</translation>
    </message>
    <message>
        <source>The price {0} of the bar at {1} cannot be held with {2} digits.</source>
        <translation>El precio {0} de la barra de {1} no se puede representar con {2} dígitos.</translation>
    </message>
    <message>
        <source>Check the price and the symbol, or give --digits.</source>
        <translation>Revise el precio y el símbolo, o indique --digits.</translation>
    </message>
    <message>
        <source>Prices with more than {0} decimals were rounded ({1} in all). To keep more, give --digits.</source>
        <translation>Los precios con más de {0} decimales se redondearon ({1} en total). Para conservar más, indique --digits.</translation>
    </message>
    <message>
        <source>This file has {0} digits and another has {1}.</source>
        <translation>Este archivo tiene {0} dígitos y otro tiene {1}.</translation>
    </message>
    <message>
        <source>Check that the files are of one symbol, or give --digits.</source>
        <translation>Compruebe que los archivos sean de un mismo símbolo, o indique --digits.</translation>
    </message>
    <message>
        <source>This file has {0} digits and another has {1}, so its spreads were multiplied by {2} to keep their cost.</source>
        <translation>Este archivo tiene {0} dígitos y otro tiene {1}, así que sus spreads se multiplicaron por {2} para mantener su costo.</translation>
    </message>
    <message>
        <source>The prices have more decimals than the symbol, so the spread was read in points of {0}. If the broker's point differs, give --digits.</source>
        <translation>Los precios tienen más decimales que el símbolo, así que el spread se leyó en puntos de {0}. Si el punto del bróker es otro, indique --digits.</translation>
    </message>
    <message>
        <source>The prices have fewer decimals than is usual for {0}, so the spread was read in points of {1}. If a spreadsheet took their trailing zeros, give --digits.</source>
        <translation>Los precios tienen menos decimales de lo habitual en {0}, así que el spread se leyó en puntos de {1}. Si una hoja de cálculo les quitó los ceros finales, indique --digits.</translation>
    </message>
    <message>
        <source>The prices differ in their decimals; the spread was read in points of {0}. If the broker's point differs, give --digits.</source>
        <translation>Los precios difieren en sus decimales; el spread se leyó en puntos de {0}. Si el punto del bróker es otro, indique --digits.</translation>
    </message>
    <message>
        <source>With --digits {0} a point of the spread is {1}; by the file's own prices it would be {2}.</source>
        <translation>Con --digits {0}, un punto del spread es {1}; según los precios del propio archivo sería {2}.</translation>
    </message>
    <message>
        <source>The bars do not all seem to be on one clock.</source>
        <translation>No parece que todas las barras usen el mismo reloj.</translation>
    </message>
    <message>
        <source>Give the feed clock with --tz. It applies to every time that states no zone.</source>
        <translation>Indique el reloj de los datos con --tz. Se aplica a toda hora que no indique zona.</translation>
    </message>
    <message>
        <source>The times are Unix times or state their zone, so --tz {0} does not move them; it only sets where days start. To read them as that clock's own, give --times local.</source>
        <translation>Las horas son horas Unix o indican su zona, así que --tz {0} no las mueve; solo fija dónde empiezan los días. Para leerlas como propias de ese reloj, indique --times local.</translation>
    </message>
    <message>
        <source>The feed clock was taken to be {0}, which the file's title or its vendor gives. If it is another, give --tz.</source>
        <translation>Se supuso que el reloj de los datos es {0}, según el título del archivo o su proveedor. Si es otro, indique --tz.</translation>
    </message>
    <message>
        <source>The feed clock was taken to be {0}, on which {1} of the {2} weekend gaps fall where the market closes. If it is another, give --tz.</source>
        <translation>Se supuso que el reloj de los datos es {0}, con el que {1} de los {2} huecos de fin de semana caen donde cierra el mercado. Si es otro, indique --tz.</translation>
    </message>
    <message>
        <source>The feed clock was taken to be ny+7 (New York time plus 7 hours), as on most MetaTrader servers. If your broker's differs, give --tz.</source>
        <translation>Se supuso que el reloj de los datos es ny+7 (hora de Nueva York más 7 horas), como en la mayoría de los servidores de MetaTrader. Si el de su bróker es otro, indique --tz.</translation>
    </message>
    <message>
        <source>The feed clock was taken to be {0}, as is usual for {1}. If it is another, give --tz.</source>
        <translation>Se supuso que el reloj de los datos es {0}, como es habitual en {1}. Si es otro, indique --tz.</translation>
    </message>
    <message>
        <source>The times state no zone, so the feed clock was taken to be UTC. If they are on another clock, give --tz.</source>
        <translation>Las horas no indican zona, así que se supuso que el reloj de los datos es UTC. Si usan otro reloj, indique --tz.</translation>
    </message>
    <message>
        <source>Unix times name no clock, so the feed clock was taken to be {0}. To start days at another hour, give --tz.</source>
        <translation>Las horas Unix no indican reloj, así que se supuso que el reloj de los datos es {0}. Para empezar los días a otra hora, indique --tz.</translation>
    </message>
    <message>
        <source>The weekend gaps contradict the clock {0}: {1} of {2} fall where the market closes, but {3} do on {4}. A wrong clock shifts every session rule; try {5}.</source>
        <translation>Los huecos de fin de semana contradicen el reloj {0}: {1} de {2} caen donde cierra el mercado, pero con {4} lo hacen {3}. Un reloj erróneo desplaza todas las reglas de sesión; pruebe {5}.</translation>
    </message>
    <message>
        <source>The times state their zone, and were read so. MetaTrader gives the broker's time: if a script only labelled that as UTC, give --times local.</source>
        <translation>Las horas indican su zona, y así se leyeron. MetaTrader da la hora del bróker: si un script solo la etiquetó como UTC, indique --times local.</translation>
    </message>
    <message>
        <source>More than one column is named {0}.</source>
        <translation>Más de una columna se llama {0}.</translation>
    </message>
    <message>
        <source>The bar at {0} has {1}; in {2} it has {3}.</source>
        <translation>La barra de {0} tiene {1}; en {2} tiene {3}.</translation>
    </message>
    <message>
        <source>Use files from one broker, or delete the overlap from one of them. The last bar of an export is often unfinished.</source>
        <translation>Use archivos de un solo bróker, o elimine el solapamiento de uno de ellos. La última barra de una exportación suele estar incompleta.</translation>
    </message>
    <message>
        <source>open {0}, high {1}, low {2}, close {3}, volume {4}, spread {5}</source>
        <translation>apertura {0}, máximo {1}, mínimo {2}, cierre {3}, volumen {4}, spread {5}</translation>
    </message>
    <message>
        <source>By its name this file holds {0}, but it would be joined to one of {1}.</source>
        <translation>Por su nombre, este archivo contiene {0}, pero se uniría a uno de {1}.</translation>
    </message>
    <message>
        <source>Give each file its symbol, as in --data {0}=FILE, or rename it.</source>
        <translation>Indique el símbolo de cada archivo, como en --data {0}=FILE, o renómbrelo.</translation>
    </message>
    <message>
        <source>These {0} bars were not used: slower bars are built from the {1} data, for the period that it covers.</source>
        <translation>Estas barras {0} no se usaron: las barras más lentas se construyen con los datos {1}, para el período que abarcan.</translation>
    </message>
    <message>
        <source>This file has no spread, although others have, so its bars trade for free. Give --spread or --min-spread.</source>
        <translation>Este archivo no tiene spread, aunque otros sí, así que en sus barras se opera gratis. Indique --spread o --min-spread.</translation>
    </message>
    <message>
        <source>The bars fall between those of another file for the same period.</source>
        <translation>Las barras caen entre las de otro archivo del mismo período.</translation>
    </message>
    <message>
        <source>Use files from one source, on one clock.</source>
        <translation>Use archivos de una sola fuente, con un mismo reloj.</translation>
    </message>
    <message>
        <source>--columns names {0} columns, but the file has {1}.</source>
        <translation>--columns nombra {0} columnas, pero el archivo tiene {1}.</translation>
    </message>
    <message>
        <source>No header names the columns, and their values do not show which is which.</source>
        <translation>Ningún encabezado nombra las columnas, y sus valores no muestran cuál es cuál.</translation>
    </message>
    <message>
        <source>No header names the columns, so they were told by their values: --columns {0}.</source>
        <translation>Ningún encabezado nombra las columnas, así que se dedujeron de sus valores: --columns {0}.</translation>
    </message>
    <message>
        <source>The times are numbers, and were read as a spreadsheet's days since 1899-12-30.</source>
        <translation>Las horas son números, y se leyeron como días de hoja de cálculo desde 1899-12-30.</translation>
    </message>
    <message>
        <source>The price {0} may have three decimals or none.</source>
        <translation>El precio {0} puede tener tres decimales o ninguno.</translation>
    </message>
    <message>
        <source>Give --digits 3 if it has three, or --digits 0 if the mark groups thousands.</source>
        <translation>Indique --digits 3 si tiene tres, o --digits 0 si el signo separa los miles.</translation>
    </message>
    <message>
        <source>The prices were read with three decimals. If their mark groups thousands instead, give --digits 0.</source>
        <translation>Los precios se leyeron con tres decimales. Si su signo separa en realidad los miles, indique --digits 0.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of {0} KB.</source>
        <translation>La línea supera el límite de {0} KB.</translation>
    </message>
    <message>
        <source>Check that this is a price file, with one bar on each line.</source>
        <translation>Compruebe que sea un archivo de precios, con una barra por línea.</translation>
    </message>
    <message>
        <source>The rows run newest first, and were turned round.</source>
        <translation>Las filas van de la más reciente a la más antigua, y se invirtieron.</translation>
    </message>
    <message>
        <source>A row is out of order, and was put in its place ({0} in all). If the clocks went back at that hour, give the feed clock with --tz.</source>
        <translation>Una fila está fuera de orden, y se puso en su lugar ({0} en total). Si los relojes se atrasaron a esa hora, indique el reloj de los datos con --tz.</translation>
    </message>
    <message>
        <source>A row that repeats another was left out ({0} in all).</source>
        <translation>Se omitió una fila que repite otra ({0} en total).</translation>
    </message>
    <message>
        <source>Of two rows with one time and other values, the one further down was kept ({0} in all).</source>
        <translation>De dos filas con la misma hora y valores distintos, se conservó la de más abajo ({0} en total).</translation>
    </message>
    <message>
        <source>A time lies in an hour that the feed clock skips for daylight saving ({0} in all). Such bars keep their order, but the file is probably on another clock: check --tz.</source>
        <translation>Una marca de tiempo cae en una hora que el reloj de los datos salta por el horario de verano ({0} en total). Esas barras conservan su orden, pero es probable que el archivo use otro reloj: revise --tz.</translation>
    </message>
    <message>
        <source>The row at {0} is out of order with the one at {1} on line {2}.</source>
        <translation>La fila de {0} está fuera de orden respecto a la de {1}, en la línea {2}.</translation>
    </message>
    <message>
        <source>The bar at {0} is also on line {1}.</source>
        <translation>La barra de {0} también está en la línea {1}.</translation>
    </message>
    <message>
        <source>The bar at {0} is also on line {1}, with other values.</source>
        <translation>La barra de {0} también está en la línea {1}, con otros valores.</translation>
    </message>
    <message>
        <source>If the clocks went back at that hour, give the feed clock with --tz. Else delete the wrong row, or keep the one further down with --bad-rows skip.</source>
        <translation>Si los relojes se atrasaron a esa hora, indique el reloj de los datos con --tz. Si no, elimine la fila errónea, o conserve la de más abajo con --bad-rows skip.</translation>
    </message>
    <message>
        <source>The quotes around {0} do not close at the end of its field.</source>
        <translation>Las comillas de {0} no se cierran al final de su campo.</translation>
    </message>
    <message>
        <source>The row {0} has {1} of the file's {2} columns.</source>
        <translation>La fila {0} tiene {1} de las {2} columnas del archivo.</translation>
    </message>
    <message>
        <source>The last row {0} is cut short: it has {1} of the file's {2} columns.</source>
        <translation>La última fila {0} está truncada: tiene {1} de las {2} columnas del archivo.</translation>
    </message>
    <message>
        <source>The row has {0} fields but the file has {1} columns, so {2} belongs to none.</source>
        <translation>La fila tiene {0} campos, pero el archivo tiene {1} columnas, así que {2} no pertenece a ninguna.</translation>
    </message>
    <message>
        <source>Name every column in the header, and put quotes around a value that holds the separator.</source>
        <translation>Nombre todas las columnas en el encabezado, y ponga entre comillas los valores que contengan el separador.</translation>
    </message>
    <message>
        <source>The row {0} has no date, so it is not a bar.</source>
        <translation>La fila {0} no tiene fecha, así que no es una barra.</translation>
    </message>
    <message>
        <source>{0} is a number, but neither a date nor a Unix time.</source>
        <translation>{0} es un número, pero no es una fecha ni una hora Unix.</translation>
    </message>
    <message>
        <source>In a spreadsheet, format the column as yyyy-mm-dd hh:mm, or for Unix times as a number without an exponent, and save the original file again.</source>
        <translation>En una hoja de cálculo, dé a la columna el formato yyyy-mm-dd hh:mm o, para horas Unix, el de número sin exponente, y vuelva a guardar el archivo original.</translation>
    </message>
    <message>
        <source>{0} is not a date and time that can be read.</source>
        <translation>{0} no es una fecha y hora que se pueda leer.</translation>
    </message>
    <message>
        <source>Write every time in one way, such as 2024-01-31 14:30:00.</source>
        <translation>Escriba todas las horas del mismo modo, como 2024-01-31 14:30:00.</translation>
    </message>
    <message>
        <source>The time {0} does not state its zone in the way of the rows above.</source>
        <translation>La hora {0} no indica su zona como las filas anteriores.</translation>
    </message>
    <message>
        <source>The {0} {1} is not a number.</source>
        <translation>El valor de {0} {1} no es un número.</translation>
    </message>
    <message>
        <source>The {0} {1} is not above zero.</source>
        <translation>El valor de {0} {1} no es mayor que cero.</translation>
    </message>
    <message>
        <source>The row has no prices.</source>
        <translation>La fila no tiene precios.</translation>
    </message>
    <message>
        <source>This row is for {0}, and those above are for {1}.</source>
        <translation>Esta fila es de {0}, y las anteriores son de {1}.</translation>
    </message>
    <message>
        <source>Give each symbol a file of its own.</source>
        <translation>Use un archivo propio para cada símbolo.</translation>
    </message>
    <message>
        <source>The last row is cut short: {0} has fewer decimals than every price above it.</source>
        <translation>La última fila está truncada: {0} tiene menos decimales que todos los precios anteriores.</translation>
    </message>
    <message>
        <source>Delete the row, or export the file again. If the row is whole, end it with a line break.</source>
        <translation>Elimine la fila, o vuelva a exportar el archivo. Si la fila está completa, termínela con un salto de línea.</translation>
    </message>
    <message>
        <source>The last row has no line end. If the file was cut short, its last value {0} is incomplete.</source>
        <translation>La última fila no tiene fin de línea. Si el archivo se truncó, su último valor {0} está incompleto.</translation>
    </message>
    <message>
        <source>Correct the row, or leave such rows out with --bad-rows skip.</source>
        <translation>Corrija la fila, u omita las filas así con --bad-rows skip.</translation>
    </message>
    <message>
        <source>With {0} such rows, too many to leave out, check --columns and --date-order.</source>
        <translation>Con {0} filas así, demasiadas para omitirlas, revise --columns y --date-order.</translation>
    </message>
    <message>
        <source>No row of the file has prices.</source>
        <translation>Ninguna fila del archivo tiene precios.</translation>
    </message>
    <message>
        <source>Export it again, for a period that has data.</source>
        <translation>Vuelva a exportarlo, para un período que tenga datos.</translation>
    </message>
    <message>
        <source>The text from this line on follows the last row, and was not read.</source>
        <translation>El texto a partir de esta línea va después de la última fila, y no se leyó.</translation>
    </message>
    <message>
        <source>A bad row was left out ({0} in all).</source>
        <translation>Se omitió una fila errónea ({0} en total).</translation>
    </message>
    <message>
        <source>A row without prices was left out ({0} in all).</source>
        <translation>Se omitió una fila sin precios ({0} en total).</translation>
    </message>
    <message>
        <source>By its name the file holds Ask prices, but they are read as the Bid. Export the Bid to trade at the right prices.</source>
        <translation>Por su nombre, el archivo contiene precios Ask, pero se leen como Bid. Exporte el Bid para operar a los precios correctos.</translation>
    </message>
    <message>
        <source>There are more bars than the limit of {0}.</source>
        <translation>Se supera el límite de {0} barras.</translation>
    </message>
    <message>
        <source>Use a shorter period or a slower timeframe.</source>
        <translation>Use un período más corto o una temporalidad más lenta.</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>un mes</translation>
    </message>
    <message>
        <source>a day</source>
        <translation>un día</translation>
    </message>
    <message>
        <source>{0} days</source>
        <translation>{0} días</translation>
    </message>
    <message>
        <source>an hour</source>
        <translation>una hora</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0} horas</translation>
    </message>
    <message>
        <source>a minute</source>
        <translation>un minuto</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0} minutos</translation>
    </message>
    <message>
        <source>The bars are not of one timeframe: they are {0} apart at {1}, but {2} apart from {3}.</source>
        <translation>Las barras no son de una sola temporalidad: distan {0} en {1}, pero {2} desde {3}.</translation>
    </message>
    <message>
        <source>Export a period for which the source has bars of one timeframe, or delete the other rows.</source>
        <translation>Exporte un período en que la fuente tenga barras de una sola temporalidad, o elimine las demás filas.</translation>
    </message>
    <message>
        <source>A bar is shorter than the file's timeframe, {0} ({1} in all).</source>
        <translation>Una barra es más corta que la temporalidad del archivo, {0} ({1} en total).</translation>
    </message>
    <message>
        <source>Most bars are {0} apart, but the one at {1} is out of step with them.</source>
        <translation>La mayoría de las barras distan {0}, pero la de {1} está desfasada respecto a ellas.</translation>
    </message>
    <message>
        <source>Correct its time, or export the file again.</source>
        <translation>Corrija su hora, o vuelva a exportar el archivo.</translation>
    </message>
    <message>
        <source>The bars are {0} apart, which is not a timeframe that can be used.</source>
        <translation>Las barras distan {0}, que no es una temporalidad utilizable.</translation>
    </message>
    <message>
        <source>Export one of {0}.</source>
        <translation>Exporte una de estas: {0}.</translation>
    </message>
    <message>
        <source>The bars were read as {0} with many missing; the commonest gap is {1}.</source>
        <translation>Las barras se leyeron como {0}, con muchas ausentes; el hueco más común es de {1}.</translation>
    </message>
    <message>
        <source>There are too few bars to tell their timeframe.</source>
        <translation>Hay muy pocas barras para saber su temporalidad.</translation>
    </message>
    <message>
        <source>Export a longer period.</source>
        <translation>Exporte un período más largo.</translation>
    </message>
    <message>
        <source>The bars do not open where {0} bars do on the clock {1}, so slower bars made from them will be a little off. Check --tz, and that each time is its bar's opening.</source>
        <translation>Las barras no abren donde lo hacen las barras {0} con el reloj {1}, así que las barras más lentas formadas con ellas quedarán algo desviadas. Revise --tz, y que cada hora sea la apertura de su barra.</translation>
    </message>
    <message>
        <source>No bars from {0} to {1}.</source>
        <translation>No hay barras de {0} a {1}.</translation>
    </message>
    <message>
        <source>The data has a hole of more than five days ({0} in all); the longest is from {1} to {2}.</source>
        <translation>Los datos tienen una laguna de más de cinco días ({0} en total); la más larga va de {1} a {2}.</translation>
    </message>
    <message>
        <source>The bar at {0} reaches {1}, beside a close of {2}.</source>
        <translation>La barra de {0} llega a {1}, junto a un cierre de {2}.</translation>
    </message>
    <message>
        <source>The bar at {0} is flat and has no volume.</source>
        <translation>La barra de {0} es plana y no tiene volumen.</translation>
    </message>
    <message>
        <source>A spike may be a bad price, and was kept ({0} in all). {1}</source>
        <translation>Un pico puede ser un precio erróneo, y se conservó ({0} en total). {1}</translation>
    </message>
    <message>
        <source>Flat bars without volume were kept ({0} in all). If they fill hours in which the market was closed, they distort indicators: export without them.</source>
        <translation>Se conservaron barras planas sin volumen ({0} en total). Si rellenan horas en que el mercado estaba cerrado, distorsionan los indicadores: exporte sin ellas.</translation>
    </message>
    <message>
        <source>Each bar closes where the one before it opened, so the open and the close seem to have changed places. Check --columns.</source>
        <translation>Cada barra cierra donde abrió la anterior, así que la apertura y el cierre parecen intercambiados. Revise --columns.</translation>
    </message>
    <message>
        <source>{0} is neither a header nor a row like those below it.</source>
        <translation>{0} no es un encabezado ni una fila como las siguientes.</translation>
    </message>
    <message>
        <source>Correct or delete the line.</source>
        <translation>Corrija o elimine la línea.</translation>
    </message>
    <message>
        <source>The file has a header but no bars.</source>
        <translation>El archivo tiene encabezado, pero no barras.</translation>
    </message>
    <message>
        <source>No columns of times and prices were found; the file starts with {0}.</source>
        <translation>No se encontraron columnas de horas y precios; el archivo empieza con {0}.</translation>
    </message>
    <message>
        <source>Use a text file with one bar or tick on each line, and a header such as time,open,high,low,close,volume.</source>
        <translation>Use un archivo de texto con una barra o un tick por línea, y un encabezado como time,open,high,low,close,volume.</translation>
    </message>
    <message>
        <source>{0} MB</source>
        <translation>{0} MB</translation>
    </message>
    <message>
        <source>{0} bytes</source>
        <translation>{0} bytes</translation>
    </message>
    <message>
        <source>The file has {0}, and the limit is {1}.</source>
        <translation>El archivo tiene {0}, y el límite es {1}.</translation>
    </message>
    <message>
        <source>Check that it is the right file, or make it smaller.</source>
        <translation>Compruebe que sea el archivo correcto, o redúzcalo.</translation>
    </message>
    <message>
        <source>The file cannot be read ({0}).</source>
        <translation>No se puede leer el archivo ({0}).</translation>
    </message>
    <message>
        <source>Check its permissions, and close any program that holds it.</source>
        <translation>Revise sus permisos y cierre cualquier programa que lo esté usando.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>Check its name and its folder.</source>
        <translation>Revise su nombre y su carpeta.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>Name a file inside it.</source>
        <translation>Indique un archivo de su interior.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>Esto es una tubería o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>Save the text to a file, and name that.</source>
        <translation>Guarde el texto en un archivo, e indique ese.</translation>
    </message>
    <message>
        <source>This is an archive or a workbook, not text.</source>
        <translation>Esto es un archivo comprimido o un libro de cálculo, no texto.</translation>
    </message>
    <message>
        <source>Unpack it, or save the sheet as CSV.</source>
        <translation>Descomprímalo, o guarde la hoja como CSV.</translation>
    </message>
    <message>
        <source>The file holds binary data, not text.</source>
        <translation>El archivo contiene datos binarios, no texto.</translation>
    </message>
    <message>
        <source>Save or export it again as text, in UTF-8.</source>
        <translation>Vuelva a guardarlo o exportarlo como texto, en UTF-8.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short: it holds a broken character.</source>
        <translation>El archivo está dañado o truncado: contiene un carácter defectuoso.</translation>
    </message>
    <message>
        <source>The ticks run newest first, so the {0} that this one keeps is not known.</source>
        <translation>Los ticks van del más reciente al más antiguo, así que no se conoce el {0} que este conserva.</translation>
    </message>
    <message>
        <source>Export them oldest first.</source>
        <translation>Expórtelos del más antiguo al más reciente.</translation>
    </message>
    <message>
        <source>bid</source>
        <translation>bid</translation>
    </message>
    <message>
        <source>The ask {0} is below the bid {1}.</source>
        <translation>El ask {0} está por debajo del bid {1}.</translation>
    </message>
    <message>
        <source>The ask is below the bid in most rows.</source>
        <translation>El ask está por debajo del bid en la mayoría de las filas.</translation>
    </message>
    <message>
        <source>An ask is below its bid ({0} in all). The bid was kept, and the spread left out.</source>
        <translation>Un ask está por debajo de su bid ({0} en total). Se conservó el bid y se omitió el spread.</translation>
    </message>
    <message>
        <source>The ticks became M1 bars of the Bid, each with its lowest spread and with its number of ticks as the volume.</source>
        <translation>Los ticks se convirtieron en barras M1 del Bid, cada una con su spread más bajo y con su número de ticks como volumen.</translation>
    </message>
    <message>
        <source>The ticks became M1 bars, each with its number of ticks as the volume. Their one price was taken as the Bid.</source>
        <translation>Los ticks se convirtieron en barras M1, cada una con su número de ticks como volumen. Su único precio se tomó como el Bid.</translation>
    </message>
    <message>
        <source>{0} is not a time zone.</source>
        <translation>{0} no es una zona horaria.</translation>
    </message>
    <message>
        <source>Use ny+7, UTC, an offset such as +02:00, or a name such as Europe/London.</source>
        <translation>Use ny+7, UTC, un desfase como +02:00 o un nombre como Europe/London.</translation>
    </message>
    <message>
        <source>This computer has no time-zone data for New York.</source>
        <translation>Este equipo no tiene datos de zona horaria de Nueva York.</translation>
    </message>
    <message>
        <source>Install the tzdata package, or give a fixed offset such as +02:00.</source>
        <translation>Instale el paquete tzdata, o indique un desfase fijo como +02:00.</translation>
    </message>
    <message>
        <source>{0} is not a date or a time.</source>
        <translation>{0} no es una fecha ni una hora.</translation>
    </message>
    <message>
        <source>Write it as 2024-03-15, 2024-03-15T14:30 or 2024-03-15T14:30+02:00.</source>
        <translation>Escríbala como 2024-03-15, 2024-03-15T14:30 o 2024-03-15T14:30+02:00.</translation>
    </message>
    <message>
        <source>Momentum as the distance between a fast and a slow kernel mean.</source>
        <translation>El impulso como distancia entre una media kernel rápida y una lenta.</translation>
    </message>
    <message>
        <source>Divergences between price and a kernel oscillator, from one leg to the next.</source>
        <translation>Divergencias entre el precio y un oscilador kernel, de un tramo al siguiente.</translation>
    </message>
    <message>
        <source>A kernel mean of price that never repaints, with near and far bands.</source>
        <translation>Una media kernel del precio que nunca repinta, con bandas cercanas y lejanas.</translation>
    </message>
    <message>
        <source>RSI with a kernel mean of it as a signal line.</source>
        <translation>El RSI, con su media kernel como línea de señal.</translation>
    </message>
    <message>
        <source>The MACD line in four colours, by its sign and its slope.</source>
        <translation>La línea MACD en cuatro colores, según su signo y su pendiente.</translation>
    </message>
    <message>
        <source>The price at which the last bars spent most time, and the value area around it.</source>
        <translation>El precio en el que las últimas barras pasaron más tiempo, y el área de valor a su alrededor.</translation>
    </message>
    <message>
        <source>The parameter {0} cannot be {1}.</source>
        <translation>El parámetro {0} no puede ser {1}.</translation>
    </message>
    <message>
        <source>Use true or false.</source>
        <translation>Use true o false.</translation>
    </message>
    <message>
        <source>Use a number from {0} to {1}.</source>
        <translation>Use un número de {0} a {1}.</translation>
    </message>
    <message>
        <source>The previous day's, Asian and London ranges, the midnight open, and the kill zones.</source>
        <translation>Los rangos del día anterior, de Asia y de Londres, la apertura de medianoche y las kill zones.</translation>
    </message>
    <message>
        <source>The strength of a trend, with its upward and downward parts.</source>
        <translation>La fuerza de una tendencia, con sus componentes alcista y bajista.</translation>
    </message>
    <message>
        <source>The average distance that price covers in a bar, gaps included.</source>
        <translation>La distancia media que recorre el precio en una barra, huecos incluidos.</translation>
    </message>
    <message>
        <source>Bands a number of standard deviations either side of the mean price.</source>
        <translation>Bandas a cierto número de desviaciones estándar a cada lado del precio medio.</translation>
    </message>
    <message>
        <source>How far price is from its mean, measured against its usual distance.</source>
        <translation>Cuánto se aleja el precio de su media, frente a su distancia habitual.</translation>
    </message>
    <message>
        <source>A moving average in which newer prices weigh more.</source>
        <translation>Una media móvil en la que los precios más recientes pesan más.</translation>
    </message>
    <message>
        <source>The distance between a fast and a slow EMA, with its own average.</source>
        <translation>La distancia entre una EMA rápida y una lenta, con su propia media.</translation>
    </message>
    <message>
        <source>The share of recent movement that was upward, from 0 to 100.</source>
        <translation>La parte del movimiento reciente que fue al alza, de 0 a 100.</translation>
    </message>
    <message>
        <source>The mean price of the last bars.</source>
        <translation>El precio medio de las últimas barras.</translation>
    </message>
    <message>
        <source>Where the close lies in the recent range, from 0 at the low to 100 at the high.</source>
        <translation>Dónde está el cierre en el rango reciente, de 0 en el mínimo a 100 en el máximo.</translation>
    </message>
    <message>
        <source>Where the close lies in the recent range, from -100 at the low to 0 at the high.</source>
        <translation>Dónde está el cierre en el rango reciente, de -100 en el mínimo a 0 en el máximo.</translation>
    </message>
    <message>
        <source>Order blocks that a fast move left behind, each with its fair value gap.</source>
        <translation>Bloques de órdenes que dejó atrás un movimiento rápido, cada uno con su hueco de valor justo.</translation>
    </message>
    <message>
        <source>The trend by swings, with its breaks, entry zone, order blocks and gaps.</source>
        <translation>La tendencia según los swings, con sus rupturas, zona de entrada, bloques de órdenes y huecos.</translation>
    </message>
    <message>
        <source>{0:.2f} R</source>
        <translation>{0:.2f} R</translation>
    </message>
    <message>
        <source>Moved stop</source>
        <translation>Stop movido</translation>
    </message>
    <message>
        <source>Trailing stop</source>
        <translation>Stop dinámico</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Se desconoce</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Alcista</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajista</translation>
    </message>
    <message>
        <source>With the trend</source>
        <translation>A favor de la tendencia</translation>
    </message>
    <message>
        <source>Against the trend</source>
        <translation>Contra la tendencia</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Breakeven</source>
        <translation>Breakeven</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Aún abierta</translation>
    </message>
    <message>
        <source>Stop moved</source>
        <translation>Stop movido</translation>
    </message>
    <message>
        <source>Target moved</source>
        <translation>Objetivo movido</translation>
    </message>
    <message>
        <source>Stop trailed</source>
        <translation>Stop arrastrado</translation>
    </message>
    <message>
        <source>Part closed</source>
        <translation>Cierre parcial</translation>
    </message>
    <message>
        <source>Backtests</source>
        <translation>Backtests</translation>
    </message>
    <message>
        <source>Paper trades</source>
        <translation>Operaciones simuladas</translation>
    </message>
    <message>
        <source>Live trades</source>
        <translation>Operaciones en vivo</translation>
    </message>
    <message>
        <source>Manual trades</source>
        <translation>Operaciones manuales</translation>
    </message>
    <message>
        <source>Practice trades</source>
        <translation>Operaciones de práctica</translation>
    </message>
    <message>
        <source>The accounts are in different currencies ({0}), so their money is not added up.</source>
        <translation>Las cuentas están en divisas distintas ({0}), así que sus importes no se suman.</translation>
    </message>
    <message>
        <source>{0} runs overlap in symbol and time, so the same market moves count more than once.</source>
        <translation>{0} ejecuciones se solapan en símbolo y tiempo, así que los mismos movimientos del mercado cuentan más de una vez.</translation>
    </message>
    <message>
        <source>These trades were made on synthetic prices.</source>
        <translation>Estas operaciones se hicieron con precios sintéticos.</translation>
    </message>
    <message>
        <source>{0} of these {1} trades were made on synthetic prices.</source>
        <translation>{0} de estas {1} operaciones se hicieron con precios sintéticos.</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Gestión</translation>
    </message>
    <message>
        <source>{0}: {1} ×{2}</source>
        <translation>{0}: {1} ×{2}</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>Sin gestión</translation>
    </message>
    <message>
        <source>Exit reason</source>
        <translation>Motivo de salida</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Session (UTC)</source>
        <translation>Sesión (UTC)</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilidad</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>{0} · {1} · {2} from {3}</source>
        <translation>{0} · {1} · {2} desde {3}</translation>
    </message>
    <message>
        <source>True by up to {0}</source>
        <translation>Verdadera por hasta {0}</translation>
    </message>
    <message>
        <source>True by more</source>
        <translation>Verdadera por más</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falsa</translation>
    </message>
    <message>
        <source>Wins more often when true</source>
        <translation>Gana más a menudo si es verdadera</translation>
    </message>
    <message>
        <source>Wins more often when false</source>
        <translation>Gana más a menudo si es falsa</translation>
    </message>
    <message>
        <source>Wins more often when true by more</source>
        <translation>Gana más a menudo si es verdadera por más</translation>
    </message>
    <message>
        <source>Wins more often when barely true</source>
        <translation>Gana más a menudo si es verdadera por poco</translation>
    </message>
    <message>
        <source>The difference may be chance</source>
        <translation>La diferencia puede ser azar</translation>
    </message>
    <message>
        <source>The same at every entry</source>
        <translation>Igual en todas las entradas</translation>
    </message>
    <message>
        <source>Winners' median adverse (MAE)</source>
        <translation>Mediana adversa de ganadoras (MAE)</translation>
    </message>
    <message>
        <source>Nine winners in ten stayed within</source>
        <translation>Nueve de cada diez ganadoras no pasaron de</translation>
    </message>
    <message>
        <source>Winners' median favourable (MFE)</source>
        <translation>Mediana favorable de ganadoras (MFE)</translation>
    </message>
    <message>
        <source>Share of it that winners kept</source>
        <translation>Parte que conservaron las ganadoras</translation>
    </message>
    <message>
        <source>Losers' median adverse (MAE)</source>
        <translation>Mediana adversa de perdedoras (MAE)</translation>
    </message>
    <message>
        <source>Losers' median favourable (MFE)</source>
        <translation>Mediana favorable de perdedoras (MFE)</translation>
    </message>
    <message>
        <source>Losers that were 1 R ahead</source>
        <translation>Perdedoras que iban ganando 1 R</translation>
    </message>
    <message>
        <source>May have gone further inside a bar</source>
        <translation>Pudieron ir más lejos dentro de una barra</translation>
    </message>
    <message>
        <source>The account guard did not see the day's reset, and counts from the balance then, {0}. If the firm counts the open profit too, there is less room.</source>
        <translation>La guardia de cuenta no vio el restablecimiento del día, y cuenta desde el saldo de entonces, {0}. Si la firma cuenta también el beneficio abierto, queda menos margen.</translation>
    </message>
    <message>
        <source>the daily loss limit</source>
        <translation>el límite de pérdida diaria</translation>
    </message>
    <message>
        <source>the total loss limit</source>
        <translation>el límite de pérdida total</translation>
    </message>
    <message>
        <source>Equity is only {0} from {1}.</source>
        <translation>El patrimonio está a solo {0} de alcanzar {1}.</translation>
    </message>
    <message>
        <source>The account guard closes everything, and refuses entries.</source>
        <translation>La guardia de cuenta lo cierra todo y rechaza las entradas.</translation>
    </message>
    <message>
        <source>The account guard refuses entries.</source>
        <translation>La guardia de cuenta rechaza las entradas.</translation>
    </message>
    <message>
        <source>There is no price of {0}.</source>
        <translation>No hay precio de {0}.</translation>
    </message>
    <message>
        <source>Add it to the watchlist.</source>
        <translation>Añádalo a la lista de seguimiento.</translation>
    </message>
    <message>
        <source>That is not a price.</source>
        <translation>Eso no es un precio.</translation>
    </message>
    <message>
        <source>{0} is at that price now.</source>
        <translation>{0} está ahora a ese precio.</translation>
    </message>
    <message>
        <source>Give one above or below {0}.</source>
        <translation>Indique uno por encima o por debajo de {0}.</translation>
    </message>
    <message>
        <source>There are {0} alerts already.</source>
        <translation>Ya hay {0} alertas.</translation>
    </message>
    <message>
        <source>Remove some.</source>
        <translation>Quite algunas.</translation>
    </message>
    <message>
        <source>The price has risen to {0}.</source>
        <translation>El precio ha subido a {0}.</translation>
    </message>
    <message>
        <source>The price has fallen to {0}.</source>
        <translation>El precio ha bajado a {0}.</translation>
    </message>
    <message>
        <source>An alert did not reach the phone. {0}</source>
        <translation>Una alerta no llegó al teléfono. {0}</translation>
    </message>
    <message>
        <source>Account {0} at {1} is REAL. {2}</source>
        <translation>La cuenta {0} en {1} es REAL. {2}</translation>
    </message>
    <message>
        <source>To accept that, arm it again with --confirm-real {0}.</source>
        <translation>Para aceptarlo, vuelva a activarlo con --confirm-real {0}.</translation>
    </message>
    <message>
        <source>{0} names no symbol.</source>
        <translation>{0} no indica ningún símbolo.</translation>
    </message>
    <message>
        <source>Give one with --on.</source>
        <translation>Indique uno con --on.</translation>
    </message>
    <message>
        <source>The broker deletes the stops of {0} each night.</source>
        <translation>El bróker elimina los stops de {0} cada noche.</translation>
    </message>
    <message>
        <source>The broker allows no stop or no target on {0}.</source>
        <translation>El bróker no permite stop o no permite objetivo en {0}.</translation>
    </message>
    <message>
        <source>Arm it as signal_only, or trade another symbol.</source>
        <translation>Actívelo como signal_only, u opere otro símbolo.</translation>
    </message>
    <message>
        <source>Its bars are of last prices, not Bid, so they differ from the quotes that it trades at.</source>
        <translation>Sus barras son de últimos precios, no del Bid, así que difieren de las cotizaciones a las que opera.</translation>
    </message>
    <message>
        <source>It warms up on {0} {1} bars, not {2}. Slow averages and structure can differ from a backtest's with more.</source>
        <translation>Hace el calentamiento con {0} barras {1}, no con {2}. Las medias lentas y la estructura pueden diferir de las de un backtest con más.</translation>
    </message>
    <message>
        <source>Armed as {0} on {1}.</source>
        <translation>Activado como {0} en {1}.</translation>
    </message>
    <message>
        <source>This replay has no calendar, so the news filter blocks nothing.</source>
        <translation>Esta repetición no tiene calendario, así que el filtro de noticias no bloquea nada.</translation>
    </message>
    <message>
        <source>A playbook and a rulebook cannot both be armed as {0}.</source>
        <translation>Un playbook y un reglamento no pueden estar activados a la vez como {0}.</translation>
    </message>
    <message>
        <source>{0} is armed as {1}, and signals keep other books than trades do.</source>
        <translation>{0} está activado como {1}, y las señales llevan una contabilidad distinta de la de las operaciones.</translation>
    </message>
    <message>
        <source>It has been armed again.</source>
        <translation>Se ha vuelto a activar.</translation>
    </message>
    <message>
        <source>{0} is a rulebook, which is reloaded as it is saved.</source>
        <translation>{0} es un reglamento, que se recarga al guardarse.</translation>
    </message>
    <message>
        <source>Give the playbook another id.</source>
        <translation>Dé otro id al playbook.</translation>
    </message>
    <message>
        <source>The new version loosens the risk limits that were confirmed for this REAL account.</source>
        <translation>La nueva versión relaja los límites de riesgo que se confirmaron para esta cuenta REAL.</translation>
    </message>
    <message>
        <source>The armed version goes on. To accept them, arm it again with --confirm-real.</source>
        <translation>La versión activada sigue en marcha. Para aceptarlos, vuelva a activarlo con --confirm-real.</translation>
    </message>
    <message>
        <source>The playbook has been reloaded.</source>
        <translation>El playbook se ha recargado.</translation>
    </message>
    <message>
        <source>The new version has taken over.</source>
        <translation>La nueva versión ha entrado en vigor.</translation>
    </message>
    <message>
        <source>That position was not opened by hand.</source>
        <translation>Esa posición no se abrió manualmente.</translation>
    </message>
    <message>
        <source>That position has not been handed to a playbook.</source>
        <translation>Esa posición no se ha cedido a un playbook.</translation>
    </message>
    <message>
        <source>You can move its levels, or close it.</source>
        <translation>Puede mover sus niveles o cerrarla.</translation>
    </message>
    <message>
        <source>Only an open position that waits for nothing can be handed over.</source>
        <translation>Solo se puede ceder una posición abierta que no tenga nada pendiente.</translation>
    </message>
    <message>
        <source>Try again once the broker has answered.</source>
        <translation>Inténtelo de nuevo cuando el bróker haya respondido.</translation>
    </message>
    <message>
        <source>The position has no stop, which a playbook measures its risk by.</source>
        <translation>La posición no tiene stop, con el que un playbook mide su riesgo.</translation>
    </message>
    <message>
        <source>Give it one first.</source>
        <translation>Póngale uno primero.</translation>
    </message>
    <message>
        <source>The history of {0} has not been loaded.</source>
        <translation>El historial de {0} no se ha cargado.</translation>
    </message>
    <message>
        <source>Add it to the watchlist, and try again.</source>
        <translation>Añádalo a la lista de seguimiento e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>That position or order has ended.</source>
        <translation>Esa posición u orden ha terminado.</translation>
    </message>
    <message>
        <source>Nothing has been sent.</source>
        <translation>No se ha enviado nada.</translation>
    </message>
    <message>
        <source>That order has been sent already.</source>
        <translation>Esa orden ya se ha enviado.</translation>
    </message>
    <message>
        <source>It has not been sent again.</source>
        <translation>No se ha vuelto a enviar.</translation>
    </message>
    <message>
        <source>The order has not filled.</source>
        <translation>La orden no se ha ejecutado.</translation>
    </message>
    <message>
        <source>Only a position has a breakeven.</source>
        <translation>Solo una posición tiene breakeven.</translation>
    </message>
    <message>
        <source>The stop is at breakeven or better already.</source>
        <translation>El stop ya está en breakeven o mejor.</translation>
    </message>
    <message>
        <source>It has been left there.</source>
        <translation>Se ha dejado ahí.</translation>
    </message>
    <message>
        <source>The order has filled.</source>
        <translation>La orden se ha ejecutado.</translation>
    </message>
    <message>
        <source>Close the position, if it is not wanted.</source>
        <translation>Cierre la posición si no la desea.</translation>
    </message>
    <message>
        <source>That has been asked for already.</source>
        <translation>Eso ya se ha solicitado.</translation>
    </message>
    <message>
        <source>Wait for the broker's answer.</source>
        <translation>Espere la respuesta del bróker.</translation>
    </message>
    <message>
        <source>Glassbox keeps trying to close it.</source>
        <translation>Glassbox sigue intentando cerrarla.</translation>
    </message>
    <message>
        <source>The order filled before it could be moved.</source>
        <translation>La orden se ejecutó antes de poder moverla.</translation>
    </message>
    <message>
        <source>It is being closed.</source>
        <translation>Se está cerrando.</translation>
    </message>
    <message>
        <source>The position has ended meanwhile.</source>
        <translation>La posición ha terminado entretanto.</translation>
    </message>
    <message>
        <source>It is not closed yet: the terminal cannot be reached.</source>
        <translation>Aún no se ha cerrado: no hay conexión con el terminal.</translation>
    </message>
    <message>
        <source>It will be closed as soon as it can.</source>
        <translation>Se cerrará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>The broker has not answered, and may yet carry it out.</source>
        <translation>El bróker no ha respondido y aún podría ejecutarla.</translation>
    </message>
    <message>
        <source>Do not send it again before you have looked at the positions.</source>
        <translation>No la envíe de nuevo sin revisar antes las posiciones.</translation>
    </message>
    <message>
        <source>The order was cancelled, and could not be placed again.</source>
        <translation>La orden se canceló y no se pudo volver a colocar.</translation>
    </message>
    <message>
        <source>It manages the position from {0} on.</source>
        <translation>Gestiona la posición a partir de {0}.</translation>
    </message>
    <message>
        <source>The position is yours again.</source>
        <translation>La posición vuelve a ser suya.</translation>
    </message>
    <message>
        <source>Arm it first.</source>
        <translation>Actívelo primero.</translation>
    </message>
    <message>
        <source>The playbook has been disarmed.</source>
        <translation>El playbook se ha desactivado.</translation>
    </message>
    <message>
        <source>It opens nothing more, and manages this position to its end.</source>
        <translation>No abre nada más y gestiona esta posición hasta el final.</translation>
    </message>
    <message>
        <source>The user rejected it.</source>
        <translation>El usuario la rechazó.</translation>
    </message>
    <message>
        <source>There is no proposal {0}; it may have expired.</source>
        <translation>No existe la propuesta {0}; puede haber vencido.</translation>
    </message>
    <message>
        <source>The status shows those that are waiting.</source>
        <translation>El estado muestra las que están en espera.</translation>
    </message>
    <message>
        <source>The kill switch is on, but nothing is closed yet: the terminal cannot be reached. Everything will be closed as soon as it can.</source>
        <translation>La parada de emergencia está activada, pero aún no se ha cerrado nada: no hay conexión con el terminal. Todo se cerrará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>The kill switch is reset.</source>
        <translation>La parada de emergencia se ha restablecido.</translation>
    </message>
    <message>
        <source>The watchlist holds up to {0} symbols.</source>
        <translation>La lista de seguimiento admite hasta {0} símbolos.</translation>
    </message>
    <message>
        <source>The account guard's limits are set.</source>
        <translation>Se han fijado los límites de la guardia de cuenta.</translation>
    </message>
    <message>
        <source>The account guard is off.</source>
        <translation>La guardia de cuenta está desactivada.</translation>
    </message>
    <message>
        <source>Alerts will come to this phone.</source>
        <translation>Las alertas llegarán a este teléfono.</translation>
    </message>
    <message>
        <source>A replay has no broker.</source>
        <translation>Una repetición no tiene bróker.</translation>
    </message>
    <message>
        <source>A replay has only the bars of its own symbols.</source>
        <translation>Una repetición solo tiene las barras de sus propios símbolos.</translation>
    </message>
    <message>
        <source>Use a terminal for this.</source>
        <translation>Use un terminal para esto.</translation>
    </message>
    <message>
        <source>Glassbox has been restarted.</source>
        <translation>Glassbox se ha reiniciado.</translation>
    </message>
    <message>
        <source>An armed playbook cannot be read by this version of Glassbox.</source>
        <translation>Esta versión de Glassbox no puede leer un playbook activado.</translation>
    </message>
    <message>
        <source>Disarm it with the version that armed it.</source>
        <translation>Desactívelo con la versión que lo activó.</translation>
    </message>
    <message>
        <source>The link is ready.</source>
        <translation>El enlace está listo.</translation>
    </message>
    <message>
        <source>Disarmed, since the terminal is on another account. Its state is kept; arm it again when the account is back.</source>
        <translation>Desactivado porque el terminal está en otra cuenta. Su estado se conserva; actívelo de nuevo cuando vuelva la cuenta.</translation>
    </message>
    <message>
        <source>The terminal is on another account.</source>
        <translation>El terminal está en otra cuenta.</translation>
    </message>
    <message>
        <source>The terminal lacks some bars before {0}, so indicators go on without them.</source>
        <translation>Al terminal le faltan algunas barras anteriores a {0}, por lo que los indicadores siguen sin ellas.</translation>
    </message>
    <message>
        <source>The position or order {0} is this workspace's, but no playbook manages it. Close it in MetaTrader, or with the kill switch.</source>
        <translation>La posición u orden {0} es de este espacio de trabajo, pero ningún playbook la gestiona. Ciérrela en MetaTrader o con la parada de emergencia.</translation>
    </message>
    <message>
        <source>Disarmed, with nothing held.</source>
        <translation>Desactivado, sin nada abierto.</translation>
    </message>
    <message>
        <source>The kill switch has closed everything.</source>
        <translation>La parada de emergencia lo ha cerrado todo.</translation>
    </message>
    <message>
        <source>The state is being stored again, and entries go on.</source>
        <translation>El estado vuelve a guardarse y las entradas continúan.</translation>
    </message>
    <message>
        <source>Entries have stopped; exits go on. {0}</source>
        <translation>Las entradas se han detenido; las salidas continúan. {0}</translation>
    </message>
    <message>
        <source>The order could not be stored first.</source>
        <translation>No se pudo guardar antes la orden.</translation>
    </message>
    <message>
        <source>The terminal gives no economic calendar. Where none covers the time, a rulebook's news filter refuses every entry.</source>
        <translation>El terminal no ofrece calendario económico. Cuando ninguno cubre el momento, el filtro de noticias de un reglamento rechaza todas las entradas.</translation>
    </message>
    <message>
        <source>The position is in the phase {0}, which the new version lacks.</source>
        <translation>La posición está en la fase {0}, que no existe en la nueva versión.</translation>
    </message>
    <message>
        <source>In the new version, the phase {0} would no longer see the position to its end.</source>
        <translation>En la nueva versión, la fase {0} ya no acompañaría la posición hasta el final.</translation>
    </message>
    <message>
        <source>The rule {0} has fired once, and if {1} is its new name, it would fire again.</source>
        <translation>La regla {0} ya se disparó una vez y, si {1} es su nuevo nombre, volvería a dispararse.</translation>
    </message>
    <message>
        <source>The variable {0} would change its type, and lose its value.</source>
        <translation>La variable {0} cambiaría de tipo y perdería su valor.</translation>
    </message>
    <message>
        <source>The new variable {0} has not been set for this position, yet rules would read it.</source>
        <translation>La nueva variable {0} no se ha asignado para esta posición, pero hay reglas que la leerían.</translation>
    </message>
    <message>
        <source>{0} is not a phase in which the playbook manages a buy.</source>
        <translation>{0} no es una fase en la que el playbook gestione una compra.</translation>
    </message>
    <message>
        <source>{0} is not a phase in which the playbook manages a sell.</source>
        <translation>{0} no es una fase en la que el playbook gestione una venta.</translation>
    </message>
    <message>
        <source>Choose another playbook.</source>
        <translation>Elija otro playbook.</translation>
    </message>
    <message>
        <source>The playbook manages by the variable {0}, which it sets as it enters.</source>
        <translation>El playbook gestiona según la variable {0}, que asigna al entrar.</translation>
    </message>
    <message>
        <source>Choose one that reads trade.open_price, var.initial_sl and the like.</source>
        <translation>Elija uno que lea trade.open_price, var.initial_sl y similares.</translation>
    </message>
    <message>
        <source>The broker has yet to answer an entry.</source>
        <translation>El bróker aún no ha respondido a una entrada.</translation>
    </message>
    <message>
        <source>The armed version goes on. Reload when it has answered.</source>
        <translation>La versión activada continúa. Recargue cuando haya respondido.</translation>
    </message>
    <message>
        <source>The armed version goes on. Undo that change, or reload once nothing is held.</source>
        <translation>La versión activada continúa. Deshaga ese cambio o recargue cuando no haya nada abierto.</translation>
    </message>
    <message>
        <source>An armed rulebook cannot be read by this version of Glassbox.</source>
        <translation>Esta versión de Glassbox no puede leer un reglamento activado.</translation>
    </message>
    <message>
        <source>The rulebook has changed.</source>
        <translation>El reglamento ha cambiado.</translation>
    </message>
    <message>
        <source>The rulebook has changed, and applies from the next bar: {0}.</source>
        <translation>El reglamento ha cambiado y se aplica desde la próxima barra: {0}.</translation>
    </message>
    <message>
        <source>Proposal {0}: the saved rulebook allows more ({1}). The rules in force stay until you approve it.</source>
        <translation>Propuesta {0}: el reglamento guardado permite más ({1}). Las reglas vigentes se mantienen hasta que la apruebe.</translation>
    </message>
    <message>
        <source>The rules in force stay. {0}</source>
        <translation>Las reglas vigentes se mantienen. {0}</translation>
    </message>
    <message>
        <source>There is no symbol {0} to trade here.</source>
        <translation>Aquí no hay un símbolo {0} para operar.</translation>
    </message>
    <message>
        <source>{0} could be any of {1}.</source>
        <translation>{0} podría ser cualquiera de estos: {1}.</translation>
    </message>
    <message>
        <source>Name the symbol exactly as the broker or the data does, or map it in the connection guide.</source>
        <translation>Escriba el símbolo exactamente como lo nombran el bróker o los datos, o asígnelo en la guía de conexión.</translation>
    </message>
    <message>
        <source>No bars will come: {0}</source>
        <translation>No llegarán barras: {0}</translation>
    </message>
    <message>
        <source>The finest bars of {0} here are {1}.</source>
        <translation>Aquí, las barras más finas de {0} son {1}.</translation>
    </message>
    <message>
        <source>The entry is unresolved, and is being looked for. {0}</source>
        <translation>La entrada está sin resolver y se está buscando. {0}</translation>
    </message>
    <message>
        <source>The position's levels were changed in the terminal.</source>
        <translation>Los niveles de la posición se cambiaron en el terminal.</translation>
    </message>
    <message>
        <source>The position's levels were changed in the terminal, and it has no stop.</source>
        <translation>Los niveles de la posición se cambiaron en el terminal, y no tiene stop.</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Nothing can be sent now.</source>
        <translation>Ahora no se puede enviar nada.</translation>
    </message>
    <message>
        <source>No price of {0} has come yet.</source>
        <translation>Aún no ha llegado ningún precio de {0}.</translation>
    </message>
    <message>
        <source>Wait a moment.</source>
        <translation>Espere un momento.</translation>
    </message>
    <message>
        <source>The price of {0} is stale.</source>
        <translation>El precio de {0} está desactualizado.</translation>
    </message>
    <message>
        <source>Wait for the market to open, or for the link to come back.</source>
        <translation>Espere a que abra el mercado o se restablezca el enlace.</translation>
    </message>
    <message>
        <source>The broker has yet to answer it.</source>
        <translation>El bróker aún no ha respondido.</translation>
    </message>
    <message>
        <source>{0:g} lots is under the least that {1} is traded in.</source>
        <translation>{0:g} lotes es menos del mínimo con que se opera {1}.</translation>
    </message>
    <message>
        <source>Use {0:g} or more.</source>
        <translation>Use {0:g} o más.</translation>
    </message>
    <message>
        <source>{0} is traded in steps of {1:g} lots.</source>
        <translation>{0} se opera en pasos de {1:g} lotes.</translation>
    </message>
    <message>
        <source>Use {0:g} or {1:g}.</source>
        <translation>Use {0:g} o {1:g}.</translation>
    </message>
    <message>
        <source>{0:g} is far from the price of {1}, which is {2}.</source>
        <translation>{0:g} está lejos del precio de {1}, que es {2}.</translation>
    </message>
    <message>
        <source>Check its digits.</source>
        <translation>Revise sus dígitos.</translation>
    </message>
    <message>
        <source>{0} of {1} is nearer than the broker allows.</source>
        <translation>{0} en {1} está más cerca de lo que permite el bróker.</translation>
    </message>
    <message>
        <source>{0} of {1} is on the wrong side.</source>
        <translation>{0} en {1} está en el lado incorrecto.</translation>
    </message>
    <message>
        <source>Use {0} or higher.</source>
        <translation>Use {0} o un valor mayor.</translation>
    </message>
    <message>
        <source>Use {0} or lower.</source>
        <translation>Use {0} o un valor menor.</translation>
    </message>
    <message>
        <source>Leave them out.</source>
        <translation>Omítalos.</translation>
    </message>
    <message>
        <source>A stop</source>
        <translation>Un stop</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>Un objetivo</translation>
    </message>
    <message>
        <source>The history of {0} is still loading.</source>
        <translation>El historial de {0} aún se está cargando.</translation>
    </message>
    <message>
        <source>{0:g} lots is more than the broker takes in one order.</source>
        <translation>{0:g} lotes es más de lo que el bróker acepta en una orden.</translation>
    </message>
    <message>
        <source>Use {0:g} or less.</source>
        <translation>Use {0:g} o menos.</translation>
    </message>
    <message>
        <source>The broker takes no such entry on {0} now.</source>
        <translation>El bróker no acepta ahora una entrada así en {0}.</translation>
    </message>
    <message>
        <source>See the symbol's specification in MetaTrader.</source>
        <translation>Consulte la especificación del símbolo en MetaTrader.</translation>
    </message>
    <message>
        <source>On this netting account it would merge with the position or order in {0}.</source>
        <translation>En esta cuenta de compensación (netting) se fusionaría con la posición u orden en {0}.</translation>
    </message>
    <message>
        <source>Close that first.</source>
        <translation>Ciérrela primero.</translation>
    </message>
    <message>
        <source>It needs a margin of {0}, and {1} is free.</source>
        <translation>Necesita un margen de {0}, y el margen libre es {1}.</translation>
    </message>
    <message>
        <source>Use fewer lots.</source>
        <translation>Use menos lotes.</translation>
    </message>
    <message>
        <source>Use fewer lots, or a nearer stop.</source>
        <translation>Use menos lotes o un stop más cercano.</translation>
    </message>
    <message>
        <source>Give it a stop.</source>
        <translation>Póngale un stop.</translation>
    </message>
    <message>
        <source>Wait for the reset, or lessen the risk of what is held.</source>
        <translation>Espere al restablecimiento o reduzca el riesgo de lo que tiene abierto.</translation>
    </message>
    <message>
        <source>Only a pending order from the ticket can be moved.</source>
        <translation>Solo se puede mover una orden pendiente creada en la boleta.</translation>
    </message>
    <message>
        <source>Cancel it, and place another.</source>
        <translation>Cancélela y coloque otra.</translation>
    </message>
    <message>
        <source>The account guard lets no stop be taken off.</source>
        <translation>La guardia de cuenta no permite quitar ningún stop.</translation>
    </message>
    <message>
        <source>That stop would lose {0} more, and the account guard has room for {1}.</source>
        <translation>Ese stop perdería {0} más, y la guardia de cuenta tiene cabida para {1}.</translation>
    </message>
    <message>
        <source>Keep the stop nearer, or close a part first.</source>
        <translation>Mantenga el stop más cerca o cierre antes una parte.</translation>
    </message>
    <message>
        <source>Reset it to trade again.</source>
        <translation>Restablézcala para volver a operar.</translation>
    </message>
    <message>
        <source>Make room on the workspace's disk.</source>
        <translation>Libere espacio en el disco del espacio de trabajo.</translation>
    </message>
    <message>
        <source>A stop order's price</source>
        <translation>El precio de una orden stop</translation>
    </message>
    <message>
        <source>A limit order's price</source>
        <translation>El precio de una orden límite</translation>
    </message>
    <message>
        <source>An order cannot be closed in part.</source>
        <translation>Una orden no se puede cerrar en parte.</translation>
    </message>
    <message>
        <source>Cancel it, and place a smaller one.</source>
        <translation>Cancélela y coloque una más pequeña.</translation>
    </message>
    <message>
        <source>The position has only {0:g} lots.</source>
        <translation>La posición solo tiene {0:g} lotes.</translation>
    </message>
    <message>
        <source>That would leave less than the least of {0:g} lots.</source>
        <translation>Quedaría menos del mínimo de {0:g} lotes.</translation>
    </message>
    <message>
        <source>Close less, or all of it.</source>
        <translation>Cierre menos o ciérrela entera.</translation>
    </message>
    <message>
        <source>{0} can lose {1} {2} ({3}% of the balance) before its entries pause, and then whatever up to {4} open positions of {5} lots go on to lose. A gap, or a position without a stop, can take the whole balance of {6}.</source>
        <translation>{0} puede perder {1} {2} ({3}% del saldo) antes de que sus entradas se pausen, y además lo que sigan perdiendo hasta {4} posiciones abiertas de {5} lotes. Un hueco, o una posición sin stop, puede llevarse todo el saldo de {6}.</translation>
    </message>
    <message>
        <source>{0} can lose {1} {2} ({3:g}% of the balance) each day before its entries stop, and then whatever up to {4} open positions go on to lose, at {5:g}% each. A gap can take the whole balance of {6}.</source>
        <translation>{0} puede perder {1} {2} ({3:g}% del saldo) cada día antes de que sus entradas se detengan, y además lo que sigan perdiendo hasta {4} posiciones abiertas, al {5:g}% cada una. Un hueco puede llevarse todo el saldo de {6}.</translation>
    </message>
    <message>
        <source>The proposal has expired.</source>
        <translation>La propuesta ha vencido.</translation>
    </message>
    <message>
        <source>The bar of {0} was missed, so what it decided is sent late.</source>
        <translation>Se perdió la barra de {0}, por lo que su decisión se envía con retraso.</translation>
    </message>
    <message>
        <source>The playbook's next evaluation has come.</source>
        <translation>Ha llegado la siguiente evaluación del playbook.</translation>
    </message>
    <message>
        <source>Proposal {0}: {1}; {2}. {3}</source>
        <translation>Propuesta {0}: {1}; {2}. {3}</translation>
    </message>
    <message>
        <source>Signal: {0}; {1}. {2}</source>
        <translation>Señal: {0}; {1}. {2}</translation>
    </message>
    <message>
        <source>Wait for the next one.</source>
        <translation>Espere a la siguiente.</translation>
    </message>
    <message>
        <source>The proposal has been dropped.</source>
        <translation>La propuesta se ha descartado.</translation>
    </message>
    <message>
        <source>The order left no trace in three minutes.</source>
        <translation>La orden no dejó rastro en tres minutos.</translation>
    </message>
    <message>
        <source>An entry that was given up has gone through after all, and is being closed.</source>
        <translation>Una entrada que se dio por perdida se ha ejecutado finalmente y se está cerrando.</translation>
    </message>
    <message>
        <source>An entry that was given up has gone through after all. It is being closed, since the playbook has entered again.</source>
        <translation>Una entrada que se dio por perdida se ha ejecutado finalmente. Se está cerrando porque el playbook ha vuelto a entrar.</translation>
    </message>
    <message>
        <source>An order that was given up has gone through after all.</source>
        <translation>Una orden que se dio por perdida se ha tramitado finalmente.</translation>
    </message>
    <message>
        <source>An entry that was given up has gone through after all. The playbook now manages it.</source>
        <translation>Una entrada que se dio por perdida se ha ejecutado finalmente. Ahora la gestiona el playbook.</translation>
    </message>
    <message>
        <source>Not carried out: {0}</source>
        <translation>No se ejecutó: {0}</translation>
    </message>
    <message>
        <source>Signal: {0}</source>
        <translation>Señal: {0}</translation>
    </message>
    <message>
        <source>Because: {0}.</source>
        <translation>Motivo: {0}.</translation>
    </message>
    <message>
        <source>The terminal has not loaded {0} in two minutes.</source>
        <translation>El terminal no ha cargado {0} en dos minutos.</translation>
    </message>
    <message>
        <source>Open its chart in MetaTrader, and arm again.</source>
        <translation>Abra su gráfico en MetaTrader y vuelva a activar.</translation>
    </message>
    <message>
        <source>There are no {0} bars of {1} to start from.</source>
        <translation>No hay barras {0} de {1} con las que empezar.</translation>
    </message>
    <message>
        <source>Open its chart in MetaTrader, or start a replay later in its data.</source>
        <translation>Abra su gráfico en MetaTrader o inicie una repetición más adelante en sus datos.</translation>
    </message>
    <message>
        <source>the demo market</source>
        <translation>el mercado de demostración</translation>
    </message>
    <message>
        <source>The token must have 16 to 256 characters.</source>
        <translation>El token debe tener de 16 a 256 caracteres.</translation>
    </message>
    <message>
        <source>Enter the one that is in the Expert Advisor's inputs.</source>
        <translation>Introduzca el que figura en los parámetros del Asesor Experto.</translation>
    </message>
    <message>
        <source>The terminal's ports must be two different numbers from 1 to 65535.</source>
        <translation>Los puertos del terminal deben ser dos números distintos de 1 a 65535.</translation>
    </message>
    <message>
        <source>Enter those that are in the Expert Advisor's inputs.</source>
        <translation>Introduzca los que figuran en los parámetros del Asesor Experto.</translation>
    </message>
    <message>
        <source>The workspace has no tag to mark its trades with.</source>
        <translation>El espacio de trabajo no tiene etiqueta con la que marcar sus operaciones.</translation>
    </message>
    <message>
        <source>Give it a positive one.</source>
        <translation>Asígnele una positiva.</translation>
    </message>
    <message>
        <source>No socket could be opened: {0}.</source>
        <translation>No se pudo abrir ningún socket: {0}.</translation>
    </message>
    <message>
        <source>Close other programs, and try again.</source>
        <translation>Cierre otros programas e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The broker offered another price.</source>
        <translation>El bróker ofreció otro precio.</translation>
    </message>
    <message>
        <source>The broker rejected the request.</source>
        <translation>El bróker rechazó la solicitud.</translation>
    </message>
    <message>
        <source>The broker has placed the order.</source>
        <translation>El bróker ha colocado la orden.</translation>
    </message>
    <message>
        <source>The broker has carried it out.</source>
        <translation>El bróker la ha ejecutado.</translation>
    </message>
    <message>
        <source>The broker has carried out part of it.</source>
        <translation>El bróker la ha ejecutado en parte.</translation>
    </message>
    <message>
        <source>The broker failed while working on it.</source>
        <translation>El bróker falló al procesarla.</translation>
    </message>
    <message>
        <source>The broker did not answer in time.</source>
        <translation>El bróker no respondió a tiempo.</translation>
    </message>
    <message>
        <source>The broker does not trade that size.</source>
        <translation>El bróker no opera ese tamaño.</translation>
    </message>
    <message>
        <source>The order's price is too near the market, or past it.</source>
        <translation>El precio de la orden está demasiado cerca del mercado, o lo rebasa.</translation>
    </message>
    <message>
        <source>The stop or target is too near the market, or past it.</source>
        <translation>El stop o el objetivo está demasiado cerca del mercado, o lo rebasa.</translation>
    </message>
    <message>
        <source>The broker has turned trading off.</source>
        <translation>El bróker ha desactivado el trading.</translation>
    </message>
    <message>
        <source>The market is closed.</source>
        <translation>El mercado está cerrado.</translation>
    </message>
    <message>
        <source>The account has too little free margin.</source>
        <translation>La cuenta no tiene suficiente margen libre.</translation>
    </message>
    <message>
        <source>The price has changed.</source>
        <translation>El precio ha cambiado.</translation>
    </message>
    <message>
        <source>The broker has no price.</source>
        <translation>El bróker no tiene precio.</translation>
    </message>
    <message>
        <source>The broker does not take that expiry.</source>
        <translation>El bróker no acepta ese vencimiento.</translation>
    </message>
    <message>
        <source>The order changed meanwhile.</source>
        <translation>La orden cambió entretanto.</translation>
    </message>
    <message>
        <source>The broker is getting too many requests.</source>
        <translation>El bróker está recibiendo demasiadas solicitudes.</translation>
    </message>
    <message>
        <source>It was already so.</source>
        <translation>Ya estaba así.</translation>
    </message>
    <message>
        <source>The broker is still working on it.</source>
        <translation>El bróker aún la está procesando.</translation>
    </message>
    <message>
        <source>The price is too near a level for any change.</source>
        <translation>El precio está demasiado cerca de un nivel para hacer cambios.</translation>
    </message>
    <message>
        <source>The terminal lost its broker while sending it.</source>
        <translation>El terminal perdió la conexión con el bróker al enviarla.</translation>
    </message>
    <message>
        <source>It would pass the broker's limit for the symbol.</source>
        <translation>Superaría el límite del bróker para el símbolo.</translation>
    </message>
    <message>
        <source>The position is not open.</source>
        <translation>La posición no está abierta.</translation>
    </message>
    <message>
        <source>The broker is already closing the position.</source>
        <translation>El bróker ya está cerrando la posición.</translation>
    </message>
    <message>
        <source>The order was found at the broker.</source>
        <translation>La orden se encontró en el bróker.</translation>
    </message>
    <message>
        <source>The order left no trace at the broker in three minutes.</source>
        <translation>La orden no dejó rastro en el bróker en tres minutos.</translation>
    </message>
    <message>
        <source>The terminal did not answer.</source>
        <translation>El terminal no respondió.</translation>
    </message>
    <message>
        <source>Check that MetaTrader is running, with the Expert Advisor on a chart.</source>
        <translation>Compruebe que MetaTrader esté en marcha, con el Asesor Experto en un gráfico.</translation>
    </message>
    <message>
        <source>The Expert Advisor restarted before it answered.</source>
        <translation>El Asesor Experto se reinició antes de responder.</translation>
    </message>
    <message>
        <source>The Expert Advisor has another token.</source>
        <translation>El Asesor Experto tiene otro token.</translation>
    </message>
    <message>
        <source>Enter the same token in its inputs and in Glassbox.</source>
        <translation>Introduzca el mismo token en sus parámetros y en Glassbox.</translation>
    </message>
    <message>
        <source>The Expert Advisor is from another version of Glassbox.</source>
        <translation>El Asesor Experto es de otra versión de Glassbox.</translation>
    </message>
    <message>
        <source>Install the one that came with this version.</source>
        <translation>Instale el que viene con esta versión.</translation>
    </message>
    <message>
        <source>The terminal is not linked.</source>
        <translation>El terminal no está enlazado.</translation>
    </message>
    <message>
        <source>Check that MetaTrader is running, with the Expert Advisor on a chart and the same two ports.</source>
        <translation>Compruebe que MetaTrader esté en marcha, con el Asesor Experto en un gráfico y los mismos dos puertos.</translation>
    </message>
    <message>
        <source>The terminal is not logged in.</source>
        <translation>El terminal no ha iniciado sesión.</translation>
    </message>
    <message>
        <source>Log in to the account in MetaTrader.</source>
        <translation>Inicie sesión en la cuenta en MetaTrader.</translation>
    </message>
    <message>
        <source>The terminal has no connection to the broker.</source>
        <translation>El terminal no tiene conexión con el bróker.</translation>
    </message>
    <message>
        <source>Check the network, and the login in MetaTrader.</source>
        <translation>Revise la red y el inicio de sesión en MetaTrader.</translation>
    </message>
    <message>
        <source>The account is still being read.</source>
        <translation>Aún se está leyendo la cuenta.</translation>
    </message>
    <message>
        <source>The command reached the terminal too late.</source>
        <translation>El comando llegó demasiado tarde al terminal.</translation>
    </message>
    <message>
        <source>If this goes on, check that MetaTrader and Glassbox have the same time.</source>
        <translation>Si persiste, compruebe que MetaTrader y Glassbox tengan la misma hora.</translation>
    </message>
    <message>
        <source>An earlier close of the position may still be carried out.</source>
        <translation>Aún podría ejecutarse un cierre anterior de la posición.</translation>
    </message>
    <message>
        <source>Log in to the earlier one again.</source>
        <translation>Vuelva a iniciar sesión en la anterior.</translation>
    </message>
    <message>
        <source>Another Glassbox holds the terminal.</source>
        <translation>Otro Glassbox ocupa el terminal.</translation>
    </message>
    <message>
        <source>The broker's clock is not in the chosen time zone.</source>
        <translation>El reloj del bróker no está en la zona horaria elegida.</translation>
    </message>
    <message>
        <source>Choose the broker's zone, and check this computer's time.</source>
        <translation>Elija la zona del bróker y revise la hora de este equipo.</translation>
    </message>
    <message>
        <source>The last quote is too old to enter on.</source>
        <translation>La última cotización es demasiado antigua para entrar.</translation>
    </message>
    <message>
        <source>If the market is open, check this computer's time.</source>
        <translation>Si el mercado está abierto, revise la hora de este equipo.</translation>
    </message>
    <message>
        <source>On this netting account it would merge with another position or order.</source>
        <translation>En esta cuenta de compensación (netting) se fusionaría con otra posición u orden.</translation>
    </message>
    <message>
        <source>The order is not in the book; it may have filled.</source>
        <translation>La orden no está en el libro; puede haberse ejecutado.</translation>
    </message>
    <message>
        <source>This workspace did not open that trade.</source>
        <translation>Este espacio de trabajo no abrió esa operación.</translation>
    </message>
    <message>
        <source>The broker allows no stop or no target on the symbol.</source>
        <translation>El bróker no permite stop o no permite objetivo en el símbolo.</translation>
    </message>
    <message>
        <source>The terminal could not record the order before sending it.</source>
        <translation>El terminal no pudo registrar la orden antes de enviarla.</translation>
    </message>
    <message>
        <source>A number or a name in the request is out of range.</source>
        <translation>Un número o un nombre de la solicitud está fuera de rango.</translation>
    </message>
    <message>
        <source>The broker has no such symbol.</source>
        <translation>El bróker no tiene ese símbolo.</translation>
    </message>
    <message>
        <source>Use the name that MetaTrader shows, with its suffix.</source>
        <translation>Use el nombre que muestra MetaTrader, con su sufijo.</translation>
    </message>
    <message>
        <source>The Expert Advisor follows too many symbols.</source>
        <translation>El Asesor Experto sigue demasiados símbolos.</translation>
    </message>
    <message>
        <source>Attach it again.</source>
        <translation>Vuelva a añadirlo al gráfico.</translation>
    </message>
    <message>
        <source>The period is empty, or longer than 93 days.</source>
        <translation>El período está vacío o supera los 93 días.</translation>
    </message>
    <message>
        <source>The terminal could not read its calendar.</source>
        <translation>El terminal no pudo leer su calendario.</translation>
    </message>
    <message>
        <source>Turn on news in MetaTrader's options.</source>
        <translation>Active las noticias en las opciones de MetaTrader.</translation>
    </message>
    <message>
        <source>The terminal could not send the notification.</source>
        <translation>El terminal no pudo enviar la notificación.</translation>
    </message>
    <message>
        <source>Turn on push notifications in MetaTrader's options.</source>
        <translation>Active las notificaciones push en las opciones de MetaTrader.</translation>
    </message>
    <message>
        <source>MetaTrader allows two notifications a second, and ten a minute.</source>
        <translation>MetaTrader permite dos notificaciones por segundo y diez por minuto.</translation>
    </message>
    <message>
        <source>Algo Trading is off in the terminal.</source>
        <translation>El trading algorítmico está desactivado en el terminal.</translation>
    </message>
    <message>
        <source>Turn it on in MetaTrader's toolbar.</source>
        <translation>Actívelo en la barra de herramientas de MetaTrader.</translation>
    </message>
    <message>
        <source>The Expert Advisor is not allowed to trade.</source>
        <translation>El Asesor Experto no tiene permiso para operar.</translation>
    </message>
    <message>
        <source>Tick Allow Algo Trading in its properties.</source>
        <translation>Marque Permitir el trading algorítmico en sus propiedades.</translation>
    </message>
    <message>
        <source>The account is not allowed to trade.</source>
        <translation>La cuenta no tiene permiso para operar.</translation>
    </message>
    <message>
        <source>Log in with the master password, or ask the broker.</source>
        <translation>Inicie sesión con la contraseña maestra o consulte al bróker.</translation>
    </message>
    <message>
        <source>The broker allows no Expert Advisors on the account.</source>
        <translation>El bróker no permite Asesores Expertos en la cuenta.</translation>
    </message>
    <message>
        <source>Ask the broker to allow them.</source>
        <translation>Pida al bróker que los permita.</translation>
    </message>
    <message>
        <source>The broker refused it, with code {0}.</source>
        <translation>El bróker la rechazó con el código {0}.</translation>
    </message>
    <message>
        <source>It is not known what the broker did (code {0}).</source>
        <translation>No se sabe qué hizo el bróker (código {0}).</translation>
    </message>
    <message>
        <source>The terminal answered with the code {0}.</source>
        <translation>El terminal respondió con el código {0}.</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0} en {1}</translation>
    </message>
    <message>
        <source>A variable of type {0}.</source>
        <translation>Una variable de tipo {0}.</translation>
    </message>
    <message>
        <source>A variable of type {0} that starts at {1}.</source>
        <translation>Una variable de tipo {0} que empieza en {1}.</translation>
    </message>
    <message>
        <source>The stop that the last entry was sent with.</source>
        <translation>El stop con el que se envió la última entrada.</translation>
    </message>
    <message>
        <source>The target that the last entry was sent with.</source>
        <translation>El objetivo con el que se envió la última entrada.</translation>
    </message>
    <message>
        <source>The last closed {0} bar.</source>
        <translation>La última barra {0} cerrada.</translation>
    </message>
    <message>
        <source>{0}, one bar earlier. {1}</source>
        <translation>{0}, una barra antes. {1}</translation>
    </message>
    <message>
        <source>An indicator's output on its last closed bar.</source>
        <translation>La salida de un indicador en su última barra cerrada.</translation>
    </message>
    <message>
        <source>An indicator's output one bar earlier.</source>
        <translation>La salida de un indicador una barra antes.</translation>
    </message>
    <message>
        <source>The last closed bar of a timeframe.</source>
        <translation>La última barra cerrada de una temporalidad.</translation>
    </message>
    <message>
        <source>A variable.</source>
        <translation>Una variable.</translation>
    </message>
    <message>
        <source>The open position. Without one, a rule that reads it is false.</source>
        <translation>La posición abierta. Si no hay ninguna, una regla que la lea es falsa.</translation>
    </message>
    <message>
        <source>The balance and the equity.</source>
        <translation>El saldo y el patrimonio.</translation>
    </message>
    <message>
        <source>The playbook's risk limits.</source>
        <translation>Los límites de riesgo del playbook.</translation>
    </message>
    <message>
        <source>The middle of Bid and Ask.</source>
        <translation>El punto medio entre Bid y Ask.</translation>
    </message>
    <message>
        <source>Ask less Bid.</source>
        <translation>Ask menos Bid.</translation>
    </message>
    <message>
        <source>The quote's hour in UTC.</source>
        <translation>La hora de la cotización en UTC.</translation>
    </message>
    <message>
        <source>The quote's weekday in UTC; Monday is 0.</source>
        <translation>El día de la semana de la cotización en UTC; el lunes es 0.</translation>
    </message>
    <message>
        <source>1 while an order waits to fill.</source>
        <translation>1 mientras una orden espera a ejecutarse.</translation>
    </message>
    <message>
        <source>The price at which the position was filled.</source>
        <translation>El precio al que se ejecutó la posición.</translation>
    </message>
    <message>
        <source>The stop as it is now; 0 if there is none.</source>
        <translation>El stop actual; 0 si no hay.</translation>
    </message>
    <message>
        <source>The target as it is now; 0 if there is none.</source>
        <translation>El objetivo actual; 0 si no hay.</translation>
    </message>
    <message>
        <source>The lots that are open now.</source>
        <translation>Los lotes abiertos ahora.</translation>
    </message>
    <message>
        <source>The money that closing now would make, before costs. It is not a price distance.</source>
        <translation>El dinero que daría cerrar ahora, antes de costos. No es una distancia de precio.</translation>
    </message>
    <message>
        <source>The gain over the distance to the initial stop.</source>
        <translation>La ganancia dividida por la distancia al stop inicial.</translation>
    </message>
    <message>
        <source>The gain as a percentage of the open price.</source>
        <translation>La ganancia como porcentaje del precio de apertura.</translation>
    </message>
    <message>
        <source>1 for a long, -1 for a short.</source>
        <translation>1 para un largo, -1 para un corto.</translation>
    </message>
    <message>
        <source>The minutes since the fill.</source>
        <translation>Los minutos desde el llenado.</translation>
    </message>
    <message>
        <source>The account's money, without open positions.</source>
        <translation>El dinero de la cuenta, sin las posiciones abiertas.</translation>
    </message>
    <message>
        <source>The balance with the profit of open positions.</source>
        <translation>El saldo más el beneficio de las posiciones abiertas.</translation>
    </message>
    <message>
        <source>The bar's first price.</source>
        <translation>El primer precio de la barra.</translation>
    </message>
    <message>
        <source>The bar's highest price.</source>
        <translation>El precio más alto de la barra.</translation>
    </message>
    <message>
        <source>The bar's lowest price.</source>
        <translation>El precio más bajo de la barra.</translation>
    </message>
    <message>
        <source>The bar's last price.</source>
        <translation>El último precio de la barra.</translation>
    </message>
    <message>
        <source>The bar's volume.</source>
        <translation>El volumen de la barra.</translation>
    </message>
    <message>
        <source>The number 1.</source>
        <translation>El número 1.</translation>
    </message>
    <message>
        <source>The number 0.</source>
        <translation>El número 0.</translation>
    </message>
    <message>
        <source>The value without its sign.</source>
        <translation>El valor sin su signo.</translation>
    </message>
    <message>
        <source>The least of two or more values.</source>
        <translation>El menor de dos o más valores.</translation>
    </message>
    <message>
        <source>The greatest of two or more values.</source>
        <translation>El mayor de dos o más valores.</translation>
    </message>
    <message>
        <source>x if the comparison holds, otherwise y.</source>
        <translation>x si se cumple la comparación; si no, y.</translation>
    </message>
    <message>
        <source>The highest of an ind., prev. or bar. value over that many bars.</source>
        <translation>El máximo de un valor ind., prev. o bar. en ese número de barras.</translation>
    </message>
    <message>
        <source>The lowest of an ind., prev. or bar. value over that many bars.</source>
        <translation>El mínimo de un valor ind., prev. o bar. en ese número de barras.</translation>
    </message>
    <message>
        <source>The quote's local time in that zone: 09:30 is 930.</source>
        <translation>La hora local de la cotización en esa zona: 09:30 es 930.</translation>
    </message>
    <message>
        <source>The quote's local weekday in that zone; Monday is 0.</source>
        <translation>El día de la semana local de la cotización en esa zona; el lunes es 0.</translation>
    </message>
    <message>
        <source>Is less than.</source>
        <translation>Es menor que.</translation>
    </message>
    <message>
        <source>Is greater than.</source>
        <translation>Es mayor que.</translation>
    </message>
    <message>
        <source>Is at most.</source>
        <translation>Es como máximo.</translation>
    </message>
    <message>
        <source>Is at least.</source>
        <translation>Es como mínimo.</translation>
    </message>
    <message>
        <source>Is equal to.</source>
        <translation>Es igual a.</translation>
    </message>
    <message>
        <source>Is not equal to.</source>
        <translation>No es igual a.</translation>
    </message>
    <message>
        <source>Is greater now, and was not one bar earlier.</source>
        <translation>Es mayor ahora, y no lo era una barra antes.</translation>
    </message>
    <message>
        <source>Is less now, and was not one bar earlier.</source>
        <translation>Es menor ahora, y no lo era una barra antes.</translation>
    </message>
    <message>
        <source>All of its rules must hold.</source>
        <translation>Deben cumplirse todas sus reglas.</translation>
    </message>
    <message>
        <source>One of its rules is enough.</source>
        <translation>Basta con una de sus reglas.</translation>
    </message>
    <message>
        <source>Entries are alerts; nothing is sent.</source>
        <translation>Las entradas son alertas; no se envía nada.</translation>
    </message>
    <message>
        <source>Each entry waits for approval.</source>
        <translation>Cada entrada espera aprobación.</translation>
    </message>
    <message>
        <source>Entries are sent at once.</source>
        <translation>Las entradas se envían de inmediato.</translation>
    </message>
    <message>
        <source>The fast exponential average less the slow one.</source>
        <translation>La media exponencial rápida menos la lenta.</translation>
    </message>
    <message>
        <source>The average of macd.</source>
        <translation>La media de macd.</translation>
    </message>
    <message>
        <source>macd less signal.</source>
        <translation>macd menos signal.</translation>
    </message>
    <message>
        <source>Where the close lies in the recent range, from 0 to 100.</source>
        <translation>Dónde está el cierre en el rango reciente, de 0 a 100.</translation>
    </message>
    <message>
        <source>The average of k.</source>
        <translation>La media de k.</translation>
    </message>
    <message>
        <source>The mean price.</source>
        <translation>El precio medio.</translation>
    </message>
    <message>
        <source>The upper band.</source>
        <translation>La banda superior.</translation>
    </message>
    <message>
        <source>The lower band.</source>
        <translation>La banda inferior.</translation>
    </message>
    <message>
        <source>Where the price lies: 0 at the lower band, 1 at the upper.</source>
        <translation>Dónde está el precio: 0 en la banda inferior, 1 en la superior.</translation>
    </message>
    <message>
        <source>The distance between the bands, over the middle.</source>
        <translation>La distancia entre las bandas, dividida por la línea media.</translation>
    </message>
    <message>
        <source>The strength of the trend, up or down.</source>
        <translation>La fuerza de la tendencia, alcista o bajista.</translation>
    </message>
    <message>
        <source>The strength of the upward moves.</source>
        <translation>La fuerza de los movimientos al alza.</translation>
    </message>
    <message>
        <source>The strength of the downward moves.</source>
        <translation>La fuerza de los movimientos a la baja.</translation>
    </message>
    <message>
        <source>1 up, -1 down, 0 until the first trend is found.</source>
        <translation>1 alcista, -1 bajista, 0 hasta hallar la primera tendencia.</translation>
    </message>
    <message>
        <source>In an uptrend, the low that must hold.</source>
        <translation>En tendencia alcista, el mínimo que debe aguantar.</translation>
    </message>
    <message>
        <source>In an uptrend, the high to beat.</source>
        <translation>En tendencia alcista, el máximo por superar.</translation>
    </message>
    <message>
        <source>In a downtrend, the high that must hold.</source>
        <translation>En tendencia bajista, el máximo que debe aguantar.</translation>
    </message>
    <message>
        <source>In a downtrend, the low to beat.</source>
        <translation>En tendencia bajista, el mínimo por romper.</translation>
    </message>
    <message>
        <source>Halfway between the strong and the reference level.</source>
        <translation>El punto medio entre el nivel fuerte y el de referencia.</translation>
    </message>
    <message>
        <source>1 above the equilibrium, -1 below, 0 without a trend.</source>
        <translation>1 por encima del equilibrio, -1 por debajo, 0 sin tendencia.</translation>
    </message>
    <message>
        <source>The top of the optimal trade entry zone.</source>
        <translation>El techo de la zona de entrada óptima.</translation>
    </message>
    <message>
        <source>The bottom of the optimal trade entry zone.</source>
        <translation>La base de la zona de entrada óptima.</translation>
    </message>
    <message>
        <source>1 on the bar of an upward break of structure.</source>
        <translation>1 en la barra de una ruptura de estructura al alza.</translation>
    </message>
    <message>
        <source>1 on the bar of a downward break of structure.</source>
        <translation>1 en la barra de una ruptura de estructura a la baja.</translation>
    </message>
    <message>
        <source>1 on the bar where the trend turns up.</source>
        <translation>1 en la barra en que la tendencia gira al alza.</translation>
    </message>
    <message>
        <source>1 on the bar where the trend turns down.</source>
        <translation>1 en la barra en que la tendencia gira a la baja.</translation>
    </message>
    <message>
        <source>The top of the nearest order block.</source>
        <translation>El techo del bloque de órdenes más cercano.</translation>
    </message>
    <message>
        <source>The bottom of the nearest order block.</source>
        <translation>La base del bloque de órdenes más cercano.</translation>
    </message>
    <message>
        <source>1 if that block was made bullish, -1 if bearish.</source>
        <translation>1 si ese bloque se formó alcista, -1 si bajista.</translation>
    </message>
    <message>
        <source>That block is 1 active, 2 tested or 3 a breaker.</source>
        <translation>Ese bloque es 1 activo, 2 probado o 3 un breaker.</translation>
    </message>
    <message>
        <source>The top of the nearest unfilled gap.</source>
        <translation>El techo del hueco sin rellenar más cercano.</translation>
    </message>
    <message>
        <source>The bottom of the nearest unfilled gap.</source>
        <translation>La base del hueco sin rellenar más cercano.</translation>
    </message>
    <message>
        <source>1 if that gap is bullish, -1 if bearish.</source>
        <translation>1 si ese hueco es alcista, -1 si es bajista.</translation>
    </message>
    <message>
        <source>1 if the nearest block's own gap is filled.</source>
        <translation>1 si el hueco propio del bloque más cercano está rellenado.</translation>
    </message>
    <message>
        <source>How many bullish blocks are active.</source>
        <translation>Cuántos bloques alcistas están activos.</translation>
    </message>
    <message>
        <source>How many bearish blocks are active.</source>
        <translation>Cuántos bloques bajistas están activos.</translation>
    </message>
    <message>
        <source>How many blocks that were made bullish are breakers.</source>
        <translation>Cuántos bloques que se formaron alcistas son breakers.</translation>
    </message>
    <message>
        <source>How many blocks that were made bearish are breakers.</source>
        <translation>Cuántos bloques que se formaron bajistas son breakers.</translation>
    </message>
    <message>
        <source>The kernel mean of the close.</source>
        <translation>La media kernel del cierre.</translation>
    </message>
    <message>
        <source>The near band above the mean.</source>
        <translation>La banda cercana por encima de la media.</translation>
    </message>
    <message>
        <source>The near band below the mean.</source>
        <translation>La banda cercana por debajo de la media.</translation>
    </message>
    <message>
        <source>The far band above the mean.</source>
        <translation>La banda lejana por encima de la media.</translation>
    </message>
    <message>
        <source>The far band below the mean.</source>
        <translation>La banda lejana por debajo de la media.</translation>
    </message>
    <message>
        <source>Halfway between the two upper bands.</source>
        <translation>El punto medio entre las dos bandas superiores.</translation>
    </message>
    <message>
        <source>Halfway between the two lower bands.</source>
        <translation>El punto medio entre las dos bandas inferiores.</translation>
    </message>
    <message>
        <source>1 if the mean rose.</source>
        <translation>1 si la media subió.</translation>
    </message>
    <message>
        <source>1 if the mean fell.</source>
        <translation>1 si la media bajó.</translation>
    </message>
    <message>
        <source>The RSI of the close.</source>
        <translation>El RSI del cierre.</translation>
    </message>
    <message>
        <source>The kernel mean of the RSI.</source>
        <translation>La media kernel del RSI.</translation>
    </message>
    <message>
        <source>1 while the RSI is above its kernel mean.</source>
        <translation>1 mientras el RSI está por encima de su media kernel.</translation>
    </message>
    <message>
        <source>1 on the bar where the RSI rises through its kernel mean.</source>
        <translation>1 en la barra en que el RSI cruza al alza su media kernel.</translation>
    </message>
    <message>
        <source>1 on the bar where the RSI falls through its kernel mean.</source>
        <translation>1 en la barra en que el RSI cruza a la baja su media kernel.</translation>
    </message>
    <message>
        <source>1 while the RSI is above ob_level.</source>
        <translation>1 mientras el RSI está por encima de ob_level.</translation>
    </message>
    <message>
        <source>1 while the RSI is below os_level.</source>
        <translation>1 mientras el RSI está por debajo de os_level.</translation>
    </message>
    <message>
        <source>1 if the kernel mean rose.</source>
        <translation>1 si la media kernel subió.</translation>
    </message>
    <message>
        <source>The fast kernel mean less the slow one.</source>
        <translation>La media kernel rápida menos la lenta.</translation>
    </message>
    <message>
        <source>The change in osc since the bar before.</source>
        <translation>El cambio de osc desde la barra anterior.</translation>
    </message>
    <message>
        <source>1 if osc rose.</source>
        <translation>1 si osc subió.</translation>
    </message>
    <message>
        <source>1 after a lower low in price with a higher low in osc.</source>
        <translation>1 tras un mínimo más bajo del precio con un mínimo más alto de osc.</translation>
    </message>
    <message>
        <source>1 after a higher low in price with a lower low in osc.</source>
        <translation>1 tras un mínimo más alto del precio con un mínimo más bajo de osc.</translation>
    </message>
    <message>
        <source>1 after a higher high in price with a lower high in osc.</source>
        <translation>1 tras un máximo más alto del precio con un máximo más bajo de osc.</translation>
    </message>
    <message>
        <source>1 after a lower high in price with a higher high in osc.</source>
        <translation>1 tras un máximo más bajo del precio con un máximo más alto de osc.</translation>
    </message>
    <message>
        <source>1 if the value rose.</source>
        <translation>1 si el valor subió.</translation>
    </message>
    <message>
        <source>1 while the value is above zero.</source>
        <translation>1 mientras el valor está por encima de cero.</translation>
    </message>
    <message>
        <source>Above zero: 1 rising, 2 not. Otherwise: 3 falling, 4 not.</source>
        <translation>Por encima de cero: 1 si sube, 2 si no. En otro caso: 3 si baja, 4 si no.</translation>
    </message>
    <message>
        <source>The price at which the bars spent most time.</source>
        <translation>El precio en el que las barras pasaron más tiempo.</translation>
    </message>
    <message>
        <source>The top of the value area.</source>
        <translation>El techo del área de valor.</translation>
    </message>
    <message>
        <source>The bottom of the value area.</source>
        <translation>La base del área de valor.</translation>
    </message>
    <message>
        <source>The previous day's high. Days end at 17:00 in New York.</source>
        <translation>El máximo del día anterior. Los días terminan a las 17:00 de Nueva York.</translation>
    </message>
    <message>
        <source>The previous day's low. Days end at 17:00 in New York.</source>
        <translation>El mínimo del día anterior. Los días terminan a las 17:00 de Nueva York.</translation>
    </message>
    <message>
        <source>The high of the last Asian range, 20:00 to 00:00 in New York.</source>
        <translation>El máximo del último rango asiático, de 20:00 a 00:00 en Nueva York.</translation>
    </message>
    <message>
        <source>The low of the last Asian range, 20:00 to 00:00 in New York.</source>
        <translation>El mínimo del último rango asiático, de 20:00 a 00:00 en Nueva York.</translation>
    </message>
    <message>
        <source>The high of the last London range, 02:00 to 05:00 in New York.</source>
        <translation>El máximo del último rango de Londres, de 02:00 a 05:00 en Nueva York.</translation>
    </message>
    <message>
        <source>The low of the last London range, 02:00 to 05:00 in New York.</source>
        <translation>El mínimo del último rango de Londres, de 02:00 a 05:00 en Nueva York.</translation>
    </message>
    <message>
        <source>The open at 00:00 in New York.</source>
        <translation>La apertura de las 00:00 en Nueva York.</translation>
    </message>
    <message>
        <source>1 from 20:00 to 00:00 in New York.</source>
        <translation>1 de 20:00 a 00:00 en Nueva York.</translation>
    </message>
    <message>
        <source>1 from 02:00 to 05:00 in New York.</source>
        <translation>1 de 02:00 a 05:00 en Nueva York.</translation>
    </message>
    <message>
        <source>1 from 07:00 to 10:00 in New York.</source>
        <translation>1 de 07:00 a 10:00 en Nueva York.</translation>
    </message>
    <message>
        <source>1 from 10:00 to 11:00 and from 14:00 to 15:00 in New York.</source>
        <translation>1 de 10:00 a 11:00 y de 14:00 a 15:00 en Nueva York.</translation>
    </message>
    <message>
        <source>{0} It is 0 when there is none.</source>
        <translation>{0} Es 0 cuando no hay.</translation>
    </message>
    <message>
        <source>One of: {0}.</source>
        <translation>Uno de estos: {0}.</translation>
    </message>
    <message>
        <source>True or false.</source>
        <translation>Verdadero o falso.</translation>
    </message>
    <message>
        <source>A whole number from {0} to {1}.</source>
        <translation>Un número entero de {0} a {1}.</translation>
    </message>
    <message>
        <source>A number from {0} to {1}.</source>
        <translation>Un número de {0} a {1}.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The expression that gives the value.</source>
        <translation>La expresión que da el valor.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unión</translation>
    </message>
    <message>
        <source>Whether all of the rules must hold, or any one.</source>
        <translation>Si deben cumplirse todas las reglas o basta con una.</translation>
    </message>
    <message>
        <source>Rules and further groups. A group without any is false.</source>
        <translation>Reglas y otros grupos. Un grupo vacío es falso.</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Lado izquierdo</translation>
    </message>
    <message>
        <source>The expression that is compared.</source>
        <translation>La expresión que se compara.</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>How the two sides are compared.</source>
        <translation>Cómo se comparan los dos lados.</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Lado derecho</translation>
    </message>
    <message>
        <source>The expression that it is compared with.</source>
        <translation>La expresión con la que se compara.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>What the rule means, for reports and for Why.</source>
        <translation>Qué significa la regla, para los informes y para Por qué.</translation>
    </message>
    <message>
        <source>The order is cancelled after this many bars.</source>
        <translation>La orden se cancela tras este número de barras.</translation>
    </message>
    <message>
        <source>The timeframe whose bars are counted.</source>
        <translation>La temporalidad cuyas barras se cuentan.</translation>
    </message>
    <message>
        <source>Whether to buy or to sell.</source>
        <translation>Si se compra o se vende.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Makes it a limit order at this price.</source>
        <translation>La convierte en una orden límite a este precio.</translation>
    </message>
    <message>
        <source>Makes it a stop order at this price.</source>
        <translation>La convierte en una orden stop a este precio.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>The stop's price, not its distance. It is stored as var.initial_sl.</source>
        <translation>El precio del stop, no su distancia. Se guarda como var.initial_sl.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The target's price, not its distance. It is stored as var.initial_tp.</source>
        <translation>El precio del objetivo, no su distancia. Se guarda como var.initial_tp.</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>The size in lots, capped by risk.max_lot.</source>
        <translation>El tamaño en lotes, limitado por risk.max_lot.</translation>
    </message>
    <message>
        <source>Risk %</source>
        <translation>Riesgo %</translation>
    </message>
    <message>
        <source>The percentage of the balance that is lost at the stop. The size is capped by risk.max_lot.</source>
        <translation>El porcentaje del saldo que se pierde en el stop. El tamaño está limitado por risk.max_lot.</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Vence</translation>
    </message>
    <message>
        <source>When a pending order is given up.</source>
        <translation>Cuándo se abandona una orden pendiente.</translation>
    </message>
    <message>
        <source>Open trade</source>
        <translation>Abrir operación</translation>
    </message>
    <message>
        <source>Sends an order, if the risk limits allow it.</source>
        <translation>Envía una orden, si los límites de riesgo lo permiten.</translation>
    </message>
    <message>
        <source>Close trade</source>
        <translation>Cerrar operación</translation>
    </message>
    <message>
        <source>Closes the position, or cancels the order.</source>
        <translation>Cierra la posición o cancela la orden.</translation>
    </message>
    <message>
        <source>Set variable</source>
        <translation>Asignar variable</translation>
    </message>
    <message>
        <source>The variable to set.</source>
        <translation>La variable que se asigna.</translation>
    </message>
    <message>
        <source>The value that the variable gets.</source>
        <translation>El valor que recibe la variable.</translation>
    </message>
    <message>
        <source>Log a note</source>
        <translation>Registrar nota</translation>
    </message>
    <message>
        <source>A note, which Why shows.</source>
        <translation>Una nota, que se muestra en Por qué.</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>The phase that follows.</source>
        <translation>La fase siguiente.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>What must hold for it to fire.</source>
        <translation>Qué debe cumplirse para que se dispare.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Entonces</translation>
    </message>
    <message>
        <source>What it does, in order.</source>
        <translation>Qué hace, en orden.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Prioridad</translation>
    </message>
    <message>
        <source>The highest is tried first, and ties in their order.</source>
        <translation>La más alta se prueba primero; los empates, en su orden.</translation>
    </message>
    <message>
        <source>Emergency exit</source>
        <translation>Salida de emergencia</translation>
    </message>
    <message>
        <source>Hold rules cannot block it.</source>
        <translation>Las reglas de mantenimiento no pueden bloquearla.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>How far behind the closing price the stop is kept.</source>
        <translation>A qué distancia por detrás del precio de cierre se mantiene el stop.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>The least by which the stop moves.</source>
        <translation>Lo mínimo que se mueve el stop.</translation>
    </message>
    <message>
        <source>Share %</source>
        <translation>Parte %</translation>
    </message>
    <message>
        <source>The percentage of the open lots to close.</source>
        <translation>El porcentaje de los lotes abiertos que se cierra.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Its name in reports.</source>
        <translation>Su nombre en los informes.</translation>
    </message>
    <message>
        <source>What must hold for it to act.</source>
        <translation>Qué debe cumplirse para que actúe.</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Solo una vez</translation>
    </message>
    <message>
        <source>It acts once until the phase next moves; otherwise it repeats.</source>
        <translation>Actúa una vez hasta el próximo cambio de fase; si no, se repite.</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Changes nothing: any rule that is not once repeats.</source>
        <translation>No cambia nada: toda regla que no sea de una sola vez se repite.</translation>
    </message>
    <message>
        <source>Move the stop</source>
        <translation>Mover el stop</translation>
    </message>
    <message>
        <source>The stop's new price, which may widen it.</source>
        <translation>El nuevo precio del stop, que puede alejarlo.</translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation>Mover el objetivo</translation>
    </message>
    <message>
        <source>The target's new price.</source>
        <translation>El nuevo precio del objetivo.</translation>
    </message>
    <message>
        <source>Trail the stop</source>
        <translation>Arrastrar el stop</translation>
    </message>
    <message>
        <source>Keeps the stop behind the price, and only ever tightens it.</source>
        <translation>Mantiene el stop por detrás del precio, y solo lo acerca.</translation>
    </message>
    <message>
        <source>Close a part</source>
        <translation>Cerrar una parte</translation>
    </message>
    <message>
        <source>Closes a share of the position.</source>
        <translation>Cierra una parte de la posición.</translation>
    </message>
    <message>
        <source>Phases that use one name share its streak.</source>
        <translation>Las fases que usan un mismo nombre comparten su racha.</translation>
    </message>
    <message>
        <source>While this holds, exits are put off. Stops and targets never are.</source>
        <translation>Mientras esto se cumple, las salidas se aplazan. Los stops y los objetivos, nunca.</translation>
    </message>
    <message>
        <source>Warn after</source>
        <translation>Avisar tras</translation>
    </message>
    <message>
        <source>The report warns after this many blocked exits in a row.</source>
        <translation>El informe avisa tras este número de salidas bloqueadas seguidas.</translation>
    </message>
    <message>
        <source>Expire after</source>
        <translation>Vencer tras</translation>
    </message>
    <message>
        <source>It stops blocking after this many in a row: twice the warning if left out, and never if 0.</source>
        <translation>Deja de bloquear tras este número de veces seguidas: el doble del aviso si se omite, y nunca si es 0.</translation>
    </message>
    <message>
        <source>The phase is left after this many bars.</source>
        <translation>Se sale de la fase tras este número de barras.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Whether an open position is closed. If left out, it is, unless the next phase manages it.</source>
        <translation>Si se cierra una posición abierta. Si se omite, se cierra, salvo que la fase siguiente la gestione.</translation>
    </message>
    <message>
        <source>What the phase is for.</source>
        <translation>Para qué sirve la fase.</translation>
    </message>
    <message>
        <source>Evaluate on</source>
        <translation>Evaluar en</translation>
    </message>
    <message>
        <source>The timeframes whose closes evaluate the phase.</source>
        <translation>Las temporalidades en cuyos cierres se evalúa la fase.</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Transiciones</translation>
    </message>
    <message>
        <source>The ways out of the phase.</source>
        <translation>Las salidas de la fase.</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Tiempo límite</translation>
    </message>
    <message>
        <source>Leaves the phase after a number of bars.</source>
        <translation>Sale de la fase tras un número de barras.</translation>
    </message>
    <message>
        <source>When the trade closes</source>
        <translation>Al cerrarse la operación</translation>
    </message>
    <message>
        <source>Where to go when the position or order ends, for any reason.</source>
        <translation>Adónde ir cuando la posición u orden termina, por cualquier motivo.</translation>
    </message>
    <message>
        <source>Rules that move the stop or the target, or close a part.</source>
        <translation>Reglas que mueven el stop o el objetivo, o cierran una parte.</translation>
    </message>
    <message>
        <source>Rules that can put off an exit.</source>
        <translation>Reglas que pueden aplazar una salida.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Expressions read it as ind.&lt;id&gt;.&lt;output&gt;.</source>
        <translation>Las expresiones lo leen como ind.&lt;id&gt;.&lt;output&gt;.</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>Indicador</translation>
    </message>
    <message>
        <source>Its name in the catalog.</source>
        <translation>Su nombre en el catálogo.</translation>
    </message>
    <message>
        <source>The bars that it is computed on.</source>
        <translation>Las barras sobre las que se calcula.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Any that is left out has its default.</source>
        <translation>Los que se omiten toman su valor predeterminado.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>An int truncates, and a bool is 0 or 1.</source>
        <translation>Un int trunca, y un bool es 0 o 1.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <source>Its value before anything sets it.</source>
        <translation>Su valor antes de que algo la asigne.</translation>
    </message>
    <message>
        <source>Losses in a row</source>
        <translation>Pérdidas seguidas</translation>
    </message>
    <message>
        <source>Entries pause after this many; 0 is off.</source>
        <translation>Las entradas se pausan tras este número; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Errors in a row</source>
        <translation>Errores seguidos</translation>
    </message>
    <message>
        <source>Entries pause after this many refusals by the broker; 0 is off.</source>
        <translation>Las entradas se pausan tras este número de rechazos del bróker; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Pause, minutes</source>
        <translation>Pausa, minutos</translation>
    </message>
    <message>
        <source>How long the pause lasts; with 0 it does not end by itself.</source>
        <translation>Cuánto dura la pausa; con 0 no termina por sí sola.</translation>
    </message>
    <message>
        <source>Largest lot</source>
        <translation>Lote máximo</translation>
    </message>
    <message>
        <source>The default lot, and a cap on every order.</source>
        <translation>El lote predeterminado y el tope de toda orden.</translation>
    </message>
    <message>
        <source>Trades a day</source>
        <translation>Operaciones al día</translation>
    </message>
    <message>
        <source>The most entries in a day, over all symbols.</source>
        <translation>El máximo de entradas en un día, entre todos los símbolos.</translation>
    </message>
    <message>
        <source>Open positions</source>
        <translation>Posiciones abiertas</translation>
    </message>
    <message>
        <source>The most at once, over all symbols.</source>
        <translation>El máximo simultáneo, entre todos los símbolos.</translation>
    </message>
    <message>
        <source>Drawdown %</source>
        <translation>Drawdown %</translation>
    </message>
    <message>
        <source>Entries pause for good once equity is this far under its peak.</source>
        <translation>Las entradas se pausan definitivamente cuando el patrimonio cae este porcentaje desde su máximo.</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation>Cortacircuitos</translation>
    </message>
    <message>
        <source>Pauses entries after a run of losses or errors.</source>
        <translation>Pausa las entradas tras una racha de pérdidas o errores.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>The format and its version.</source>
        <translation>El formato y su versión.</translation>
    </message>
    <message>
        <source>What identifies the playbook.</source>
        <translation>Lo que identifica al playbook.</translation>
    </message>
    <message>
        <source>The playbook's title.</source>
        <translation>El título del playbook.</translation>
    </message>
    <message>
        <source>The idea behind it.</source>
        <translation>La idea en que se basa.</translation>
    </message>
    <message>
        <source>What it is written for.</source>
        <translation>Para qué está escrito.</translation>
    </message>
    <message>
        <source>How its entries are taken when it is armed. A backtest takes every entry.</source>
        <translation>Cómo se toman sus entradas cuando está activado. Un backtest toma todas las entradas.</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>The indicators that its expressions read.</source>
        <translation>Los indicadores que leen sus expresiones.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Values that are kept from one phase to the next.</source>
        <translation>Valores que se conservan de una fase a la siguiente.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>The states that it moves through.</source>
        <translation>Los estados por los que pasa.</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>The first phase.</source>
        <translation>La primera fase.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Riesgo</translation>
    </message>
    <message>
        <source>Limits that every entry must pass.</source>
        <translation>Límites que toda entrada debe cumplir.</translation>
    </message>
    <message>
        <source>Kept for editors; the engine ignores it.</source>
        <translation>Se conserva para los editores; el motor lo ignora.</translation>
    </message>
    <message>
        <source>{0} Default: {1}.</source>
        <translation>{0} Predeterminado: {1}.</translation>
    </message>
    <message>
        <source>{0} Outputs: {1}.</source>
        <translation>{0} Salidas: {1}.</translation>
    </message>
    <message>
        <source>This needs {0} bars, but the data ({1}) has {2} bars, and finer ones cannot be made from them.</source>
        <translation>Esto necesita barras {0}, pero los datos ({1}) tienen barras {2}, y con ellas no se pueden crear otras más finas.</translation>
    </message>
    <message>
        <source>Use {0} or finer data, or a slower timeframe here.</source>
        <translation>Use datos {0} o más finos, o una temporalidad más lenta aquí.</translation>
    </message>
    <message>
        <source>This has no rules, and an empty condition is always false.</source>
        <translation>Esto no tiene reglas, y una condición vacía siempre es falsa.</translation>
    </message>
    <message>
        <source>Add a rule; _price &gt; 0 is always true.</source>
        <translation>Añada una regla; _price &gt; 0 siempre es verdadera.</translation>
    </message>
    <message>
        <source>{0} is true for every value that it can have.</source>
        <translation>{0} es verdadera para todos los valores que puede tomar.</translation>
    </message>
    <message>
        <source>Check its threshold, or remove it; to mean "always", write _price &gt; 0.</source>
        <translation>Revise su umbral o elimínela; para indicar "siempre", escriba _price &gt; 0.</translation>
    </message>
    <message>
        <source>{0} is false for every value that it can have.</source>
        <translation>{0} es falsa para todos los valores que puede tomar.</translation>
    </message>
    <message>
        <source>A cross needs an ind., prev. or bar. value that can be on both sides.</source>
        <translation>Un cruce necesita un valor ind., prev. o bar. que pueda estar a ambos lados.</translation>
    </message>
    <message>
        <source>Check it against the values that these names can take.</source>
        <translation>Compárela con los valores que pueden tomar estos nombres.</translation>
    </message>
    <message>
        <source>{0} reads trade.*, but no position can be open in this phase.</source>
        <translation>{0} lee trade.*, pero en esta fase no puede haber una posición abierta.</translation>
    </message>
    <message>
        <source>Move it to a phase that follows an open_trade.</source>
        <translation>Muévala a una fase posterior a un open_trade.</translation>
    </message>
    <message>
        <source>This rule and {0} cannot both hold, so their AND is never true.</source>
        <translation>Esta regla y {0} no pueden cumplirse a la vez, así que su AND nunca es verdadero.</translation>
    </message>
    <message>
        <source>Check their directions, or make the group an OR.</source>
        <translation>Revise sus sentidos o convierta el grupo en un OR.</translation>
    </message>
    <message>
        <source>Either this rule or {0} always holds, so their OR is always true.</source>
        <translation>Siempre se cumple esta regla o {0}, así que su OR siempre es verdadero.</translation>
    </message>
    <message>
        <source>Check their directions, or make the group an AND.</source>
        <translation>Revise sus sentidos o convierta el grupo en un AND.</translation>
    </message>
    <message>
        <source>Whenever this transition's rules hold, so do those of the one at line {0}, which is tried first.</source>
        <translation>Siempre que se cumplen las reglas de esta transición, también se cumplen las de la transición de la línea {0}, que se prueba antes.</translation>
    </message>
    <message>
        <source>Give this one a higher priority, or make the other's rules stricter.</source>
        <translation>Dé a esta una prioridad más alta o haga más estrictas las reglas de la otra.</translation>
    </message>
    <message>
        <source>The hold rule {0} rests on tests that pass most of the time in a trade, such as a loose RSI level or the price beside its average.</source>
        <translation>La regla de mantenimiento {0} se basa en pruebas que se cumplen casi siempre durante una operación, como un nivel de RSI laxo o el precio respecto a su media.</translation>
    </message>
    <message>
        <source>One rule is enough to make the hold rule {0} block an exit.</source>
        <translation>Basta una regla para que la regla de mantenimiento {0} bloquee una salida.</translation>
    </message>
    <message>
        <source>Require two or more things that show the trade is running well, such as RSI over 60 and trade.r over 1.</source>
        <translation>Exija dos o más indicios de que la operación va bien, como RSI mayor que 60 y trade.r mayor que 1.</translation>
    </message>
    <message>
        <source>"evaluate_on" of {0} is empty, so its transitions are never tried.</source>
        <translation>"evaluate_on" de {0} está vacío, así que sus transiciones nunca se prueban.</translation>
    </message>
    <message>
        <source>Name a timeframe in it.</source>
        <translation>Indique en él una temporalidad.</translation>
    </message>
    <message>
        <source>Nothing leads out of the phase {0}, so the playbook stops there for good.</source>
        <translation>La fase {0} no tiene salida, así que el playbook se detiene ahí para siempre.</translation>
    </message>
    <message>
        <source>Add a transition, a timeout or on_trade_closed.</source>
        <translation>Añada una transición, un timeout u on_trade_closed.</translation>
    </message>
    <message>
        <source>Every way out of the phase {0} needs a position, but the playbook can be there without one.</source>
        <translation>Todas las salidas de la fase {0} necesitan una posición, pero el playbook puede estar ahí sin ninguna.</translation>
    </message>
    <message>
        <source>Add a timeout, or enter it only with open_trade.</source>
        <translation>Añada un timeout o entre en ella solo con open_trade.</translation>
    </message>
    <message>
        <source>Add on_trade_closed, for when a stop or target ends the trade.</source>
        <translation>Añada on_trade_closed, para cuando un stop o un objetivo termine la operación.</translation>
    </message>
    <message>
        <source>This order has no stop, so nothing at the broker limits its loss.</source>
        <translation>Esta orden no tiene stop, así que nada limita su pérdida en el bróker.</translation>
    </message>
    <message>
        <source>Add "sl".</source>
        <translation>Añada "sl".</translation>
    </message>
    <message>
        <source>This takes a position to the phase {0}, which neither manages it, closes it nor notices its end.</source>
        <translation>Esto lleva una posición a la fase {0}, que no la gestiona, no la cierra ni detecta su fin.</translation>
    </message>
    <message>
        <source>Go to a phase with on_trade_closed, position_management or close_trade.</source>
        <translation>Vaya a una fase con on_trade_closed, position_management o close_trade.</translation>
    </message>
    <message>
        <source>Add close_trade to its actions.</source>
        <translation>Añada close_trade a sus acciones.</translation>
    </message>
    <message>
        <source>This timeout leaves an open position open, because {0} manages trades.</source>
        <translation>Este tiempo límite no cierra una posición abierta, porque {0} gestiona operaciones.</translation>
    </message>
    <message>
        <source>Say which you mean with "close": true or "close": false.</source>
        <translation>Indique lo que desea con "close": true o "close": false.</translation>
    </message>
    <message>
        <source>This timeout keeps an open position, but {0} does not look after it.</source>
        <translation>Este tiempo límite conserva una posición abierta, pero {0} no se ocupa de ella.</translation>
    </message>
    <message>
        <source>Set "close": true, or give that phase on_trade_closed.</source>
        <translation>Ponga "close": true o añada on_trade_closed a esa fase.</translation>
    </message>
    <message>
        <source>No path leads to the phase {0}.</source>
        <translation>Ningún camino lleva a la fase {0}.</translation>
    </message>
    <message>
        <source>Add a transition to it, or remove it.</source>
        <translation>Añada una transición hacia ella o elimínela.</translation>
    </message>
    <message>
        <source>a price distance</source>
        <translation>una distancia de precio</translation>
    </message>
    <message>
        <source>money</source>
        <translation>dinero</translation>
    </message>
    <message>
        <source>an oscillator</source>
        <translation>un oscilador</translation>
    </message>
    <message>
        <source>a price</source>
        <translation>un precio</translation>
    </message>
    <message>
        <source>{0} is {1}, where {2} is needed.</source>
        <translation>{0} es {1}, pero se necesita {2}.</translation>
    </message>
    <message>
        <source>Give the level itself, such as _price - ind.atr.value * 2.</source>
        <translation>Indique el nivel en sí, como _price - ind.atr.value * 2.</translation>
    </message>
    <message>
        <source>Give a distance, such as ind.atr.value * 2.</source>
        <translation>Indique una distancia, como ind.atr.value * 2.</translation>
    </message>
    <message>
        <source>{0} is {1}, but {2} is {3}.</source>
        <translation>{0} es {1}, pero {2} es {3}.</translation>
    </message>
    <message>
        <source>For a gain in price use _price - trade.open_price, or use trade.r.</source>
        <translation>Para una ganancia en precio, use _price - trade.open_price, o use trade.r.</translation>
    </message>
    <message>
        <source>Put like beside like.</source>
        <translation>Use magnitudes del mismo tipo.</translation>
    </message>
    <message>
        <source>No expression reads the indicator {0}.</source>
        <translation>Ninguna expresión lee el indicador {0}.</translation>
    </message>
    <message>
        <source>Use it, or remove it.</source>
        <translation>Dele uso o elimine su declaración.</translation>
    </message>
    <message>
        <source>Nothing sets or reads the variable {0}.</source>
        <translation>Nada asigna ni lee la variable {0}.</translation>
    </message>
    <message>
        <source>There is no phase "idle" to start in.</source>
        <translation>No hay una fase "idle" en la que empezar.</translation>
    </message>
    <message>
        <source>Name the first phase in "initial_phase".</source>
        <translation>Indique la primera fase en "initial_phase".</translation>
    </message>
    <message>
        <source>{0} and {1} are two actions in one object.</source>
        <translation>{0} y {1} son dos acciones en un mismo objeto.</translation>
    </message>
    <message>
        <source>Give each an object of its own, in the order in which they should run.</source>
        <translation>Ponga cada una en su propio objeto, en el orden en que deben ejecutarse.</translation>
    </message>
    <message>
        <source>This has no action.</source>
        <translation>Esto no tiene ninguna acción.</translation>
    </message>
    <message>
        <source>Give it one of: {0}.</source>
        <translation>Indique una de estas opciones: {0}.</translation>
    </message>
    <message>
        <source>An order cannot have both {0} and {1}.</source>
        <translation>Una orden no puede tener {0} y {1} a la vez.</translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation>Elimine uno.</translation>
    </message>
    <message>
        <source>A market order fills at once, so it cannot expire.</source>
        <translation>Una orden a mercado se ejecuta de inmediato, así que no puede vencer.</translation>
    </message>
    <message>
        <source>Add a "limit" or "stop" price, or remove "expires".</source>
        <translation>Añada un precio "limit" o "stop", o elimine "expires".</translation>
    </message>
    <message>
        <source>Sizing by risk needs a stop to measure the risk to.</source>
        <translation>Calcular el tamaño por riesgo requiere un stop hasta el que medir el riesgo.</translation>
    </message>
    <message>
        <source>{0} holds a text, but this is a number.</source>
        <translation>{0} contiene un texto, pero esto es un número.</translation>
    </message>
    <message>
        <source>{0} holds a number, but this is a text.</source>
        <translation>{0} contiene un número, pero esto es un texto.</translation>
    </message>
    <message>
        <source>Change the variable's "type", or the value.</source>
        <translation>Cambie el "type" de la variable o el valor.</translation>
    </message>
    <message>
        <source>_price has no bar before, so it cannot cross.</source>
        <translation>_price no tiene barra anterior, así que no puede cruzar.</translation>
    </message>
    <message>
        <source>Use a bar's close, such as bar.m15.close.</source>
        <translation>Use el cierre de una barra, como bar.m15.close.</translation>
    </message>
    <message>
        <source>This is a rule, where a group of rules is needed.</source>
        <translation>Esto es una regla, pero se necesita un grupo de reglas.</translation>
    </message>
    <message>
        <source>Put it inside {{"type": "AND", "rules": [ ]}}.</source>
        <translation>Póngala dentro de {{"type": "AND", "rules": [ ]}}.</translation>
    </message>
    <message>
        <source>{0} has no parameter {1}, so this is ignored.</source>
        <translation>{0} no tiene el parámetro {1}, así que esto se ignora.</translation>
    </message>
    <message>
        <source>{0} and {1} are one parameter, with two values.</source>
        <translation>{0} y {1} son un mismo parámetro, con dos valores.</translation>
    </message>
    <message>
        <source>There is no indicator {0}.</source>
        <translation>No existe el indicador {0}.</translation>
    </message>
    <message>
        <source>This id is empty.</source>
        <translation>Este id está vacío.</translation>
    </message>
    <message>
        <source>Another indicator has the id {0}.</source>
        <translation>Otro indicador tiene el id {0}.</translation>
    </message>
    <message>
        <source>Give each indicator an id of its own.</source>
        <translation>Dé a cada indicador su propio id.</translation>
    </message>
    <message>
        <source>There are more indicators than the limit of {0}.</source>
        <translation>Hay más indicadores que el límite de {0}.</translation>
    </message>
    <message>
        <source>{0} holds a price, which open_trade stores.</source>
        <translation>{0} contiene un precio, que guarda open_trade.</translation>
    </message>
    <message>
        <source>Give it the type "float", or leave it undeclared.</source>
        <translation>Dele el tipo "float" o déjela sin declarar.</translation>
    </message>
    <message>
        <source>This phase has more rules than the limit of {0}.</source>
        <translation>Esta fase tiene más reglas que el límite de {0}.</translation>
    </message>
    <message>
        <source>Another rule of this phase is named {0}.</source>
        <translation>Otra regla de esta fase se llama {0}.</translation>
    </message>
    <message>
        <source>Give each a name of its own.</source>
        <translation>Dé a cada una su propio nombre.</translation>
    </message>
    <message>
        <source>The playbook has no phase.</source>
        <translation>El playbook no tiene ninguna fase.</translation>
    </message>
    <message>
        <source>Add one, such as "idle".</source>
        <translation>Añada una, como "idle".</translation>
    </message>
    <message>
        <source>There are more phases than the limit of {0}.</source>
        <translation>Hay más fases que el límite de {0}.</translation>
    </message>
    <message>
        <source>This is a text, where a number is needed.</source>
        <translation>Esto es un texto, pero se necesita un número.</translation>
    </message>
    <message>
        <source>Remove the inner quotes.</source>
        <translation>Quite las comillas interiores.</translation>
    </message>
    <message>
        <source>{0} must be an object with an "expr".</source>
        <translation>{0} debe ser un objeto con una "expr".</translation>
    </message>
    <message>
        <source>Write {0}.</source>
        <translation>Escriba {0}.</translation>
    </message>
    <message>
        <source>There is no phase {0}.</source>
        <translation>No existe la fase {0}.</translation>
    </message>
    <message>
        <source>No rule or order here has a long or a short side.</source>
        <translation>Aquí ninguna regla ni orden tiene un lado largo o corto.</translation>
    </message>
    <message>
        <source>Build one side first, and then mirror it.</source>
        <translation>Construya primero un lado y luego refléjelo.</translation>
    </message>
    <message>
        <source>Both sides now hold their trade in {0}: check its rules.</source>
        <translation>Ahora ambos lados mantienen su operación en {0}: revise sus reglas.</translation>
    </message>
    <message>
        <source>The mirror of {0}.</source>
        <translation>El reflejo de {0}.</translation>
    </message>
    <message>
        <source>The way into {0} has a side and was not mirrored: check that it suits both.</source>
        <translation>El acceso a {0} tiene un lado y no se reflejó: compruebe que sirva para ambos.</translation>
    </message>
    <message>
        <source>The new side reads {0} but does not set it: check its value.</source>
        <translation>El nuevo lado lee {0} pero no la asigna: revise su valor.</translation>
    </message>
    <message>
        <source>{0} may not be the true opposite: check it.</source>
        <translation>Puede que {0} no sea el verdadero opuesto: revíselo.</translation>
    </message>
    <message>
        <source>This playbook already buys and sells.</source>
        <translation>Este playbook ya compra y vende.</translation>
    </message>
    <message>
        <source>Use Mirror from here on the transition at which one side begins.</source>
        <translation>Use Reflejar desde aquí en la transición en la que empieza un lado.</translation>
    </message>
    <message>
        <source>Choose one that exists.</source>
        <translation>Elija una que exista.</translation>
    </message>
    <message>
        <source>The playbook starts in {0}.</source>
        <translation>El playbook empieza en {0}.</translation>
    </message>
    <message>
        <source>Make another phase the start first.</source>
        <translation>Marque antes otra fase como inicial.</translation>
    </message>
    <message>
        <source>{0} is a variable that open_trade sets, and its name is fixed.</source>
        <translation>{0} es una variable que asigna open_trade, y su nombre es fijo.</translation>
    </message>
    <message>
        <source>Use a variable of another name.</source>
        <translation>Use una variable con otro nombre.</translation>
    </message>
    <message>
        <source>Nothing of this kind is named {0}.</source>
        <translation>Nada de este tipo se llama {0}.</translation>
    </message>
    <message>
        <source>Declare it first.</source>
        <translation>Declárelo primero.</translation>
    </message>
    <message>
        <source>{0} is declared twice, so a reference could mean either.</source>
        <translation>{0} se declara dos veces, así que una referencia podría aludir a cualquiera de los dos.</translation>
    </message>
    <message>
        <source>Remove or rename one of them in the source.</source>
        <translation>Elimine o renombre uno de ellos en el código fuente.</translation>
    </message>
    <message>
        <source>The new name is empty.</source>
        <translation>El nuevo nombre está vacío.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escriba un nombre.</translation>
    </message>
    <message>
        <source>{0} has a control character, or a space at one end.</source>
        <translation>{0} tiene un carácter de control o un espacio en un extremo.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Elimínelo.</translation>
    </message>
    <message>
        <source>{0} cannot be written in an expression.</source>
        <translation>{0} no se puede escribir en una expresión.</translation>
    </message>
    <message>
        <source>Use only letters, digits and underscores.</source>
        <translation>Use solo letras, dígitos y guiones bajos.</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>no position</source>
        <translation>sin posición</translation>
    </message>
    <message>
        <source>holding: {0}</source>
        <translation>en posición: {0}</translation>
    </message>
    <message>
        <source>pending: {0}</source>
        <translation>pendiente: {0}</translation>
    </message>
    <message>
        <source>Asks how the market stands.</source>
        <translation>Pregunta cómo está el mercado.</translation>
    </message>
    <message>
        <source>Phase {0}; session: {1}; {2}.</source>
        <translation>Fase {0}; sesión: {1}; {2}.</translation>
    </message>
    <message>
        <source>it has no rules</source>
        <translation>no tiene reglas</translation>
    </message>
    <message>
        <source>its rule holds</source>
        <translation>su regla se cumple</translation>
    </message>
    <message>
        <source>its rule failed</source>
        <translation>su regla falló</translation>
    </message>
    <message>
        <source>{0} of {1} rules failed</source>
        <translation>fallaron {0} de {1} reglas</translation>
    </message>
    <message>
        <source>{0} of {1} rules hold</source>
        <translation>se cumplen {0} de {1} reglas</translation>
    </message>
    <message>
        <source>both rules hold</source>
        <translation>se cumplen ambas reglas</translation>
    </message>
    <message>
        <source>all {0} rules hold</source>
        <translation>se cumplen las {0} reglas</translation>
    </message>
    <message>
        <source>Buy setup: {0}.</source>
        <translation>Setup de compra: {0}.</translation>
    </message>
    <message>
        <source>No buy setup: {0}.</source>
        <translation>Sin setup de compra: {0}.</translation>
    </message>
    <message>
        <source>Sell setup: {0}.</source>
        <translation>Setup de venta: {0}.</translation>
    </message>
    <message>
        <source>No sell setup: {0}.</source>
        <translation>Sin setup de venta: {0}.</translation>
    </message>
    <message>
        <source>Exit signal: {0}.</source>
        <translation>Señal de salida: {0}.</translation>
    </message>
    <message>
        <source>No exit signal: {0}.</source>
        <translation>Sin señal de salida: {0}.</translation>
    </message>
    <message>
        <source>Ready for {0}: {1}.</source>
        <translation>Listo para {0}: {1}.</translation>
    </message>
    <message>
        <source>Not ready for {0}: {1}.</source>
        <translation>No está listo para {0}: {1}.</translation>
    </message>
    <message>
        <source>Asks for the closed bars of {0}.</source>
        <translation>Pide las barras cerradas de {0}.</translation>
    </message>
    <message>
        <source>Bid {0}, Ask {1}; the spread in points is {2}.</source>
        <translation>Bid {0}, Ask {1}; el spread en puntos es {2}.</translation>
    </message>
    <message>
        <source>Closed bars in sight: {0}.</source>
        <translation>Barras cerradas a la vista: {0}.</translation>
    </message>
    <message>
        <source>Asks to try the rules of {0}.</source>
        <translation>Pide probar las reglas de {0}.</translation>
    </message>
    <message>
        <source>{0} applies: {1}.</source>
        <translation>{0} se aplica: {1}.</translation>
    </message>
    <message>
        <source>{0} does not apply: {1}.</source>
        <translation>{0} no se aplica: {1}.</translation>
    </message>
    <message>
        <source>The hold rule {0} is true: {1}.</source>
        <translation>La regla de mantenimiento {0} es verdadera: {1}.</translation>
    </message>
    <message>
        <source>The hold rule {0} is false: {1}.</source>
        <translation>La regla de mantenimiento {0} es falsa: {1}.</translation>
    </message>
    <message>
        <source>The target is {0:.2f} times the risk.</source>
        <translation>El objetivo es {0:.2f} veces el riesgo.</translation>
    </message>
    <message>
        <source>The rulebook's risk_per_trade cut the size down.</source>
        <translation>El risk_per_trade del reglamento redujo el tamaño.</translation>
    </message>
    <message>
        <source>risk.max_lot cut the size down.</source>
        <translation>risk.max_lot redujo el tamaño.</translation>
    </message>
    <message>
        <source>Proposes to {0}; {1}.</source>
        <translation>Propone {0}; {1}.</translation>
    </message>
    <message>
        <source>Refused: {0}.</source>
        <translation>Rechazada: {0}.</translation>
    </message>
    <message>
        <source>Sent the order to {0}.</source>
        <translation>Se envió la orden de {0}.</translation>
    </message>
    <message>
        <source>Asked for new levels: {0}.</source>
        <translation>Se pidieron nuevos niveles: {0}.</translation>
    </message>
    <message>
        <source>Asked to close the position.</source>
        <translation>Se pidió cerrar la posición.</translation>
    </message>
    <message>
        <source>Asked to close all but {0}.</source>
        <translation>Se pidió cerrar todo menos {0}.</translation>
    </message>
    <message>
        <source>Asked to cancel the pending order.</source>
        <translation>Se pidió cancelar la orden pendiente.</translation>
    </message>
    <message>
        <source>Filled {0} at {1}.</source>
        <translation>Se ejecutó {0} a {1}.</translation>
    </message>
    <message>
        <source>The broker refused: {0}</source>
        <translation>El bróker la rechazó: {0}</translation>
    </message>
    <message>
        <source>Swap on this position is now {0}.</source>
        <translation>El swap de esta posición es ahora {0}.</translation>
    </message>
    <message>
        <source>From {0} to {1} in {2}</source>
        <translation>De {0} a {1} en {2}</translation>
    </message>
    <message>
        <source>{0}: {1:+.2f} R.</source>
        <translation>{0}: {1:+.2f} R.</translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation>{0}.</translation>
    </message>
    <message>
        <source>The stop was hit, and filled at {0}.</source>
        <translation>Se alcanzó el stop y se ejecutó a {0}.</translation>
    </message>
    <message>
        <source>The target was hit, and filled at {0}.</source>
        <translation>Se alcanzó el objetivo y se ejecutó a {0}.</translation>
    </message>
    <message>
        <source>The close filled at {0}.</source>
        <translation>El cierre se ejecutó a {0}.</translation>
    </message>
    <message>
        <source>Slippage, in points: {0}.</source>
        <translation>Deslizamiento, en puntos: {0}.</translation>
    </message>
    <message>
        <source>It risks {0}, or {1:.2f}% of the balance.</source>
        <translation>Arriesga {0}, es decir, el {1:.2f}% del saldo.</translation>
    </message>
    <message>
        <source>It has no stop, so its risk has no limit.</source>
        <translation>No tiene stop, así que su riesgo no tiene límite.</translation>
    </message>
    <message>
        <source>Its margin is {0}.</source>
        <translation>Su margen es {0}.</translation>
    </message>
    <message>
        <source>Entry {0} of {1} today; position {2} of {3}; margin {4}.</source>
        <translation>Entrada {0} de {1} hoy; posición {2} de {3}; margen {4}.</translation>
    </message>
    <message>
        <source>The limits, the margin and the levels are in order.</source>
        <translation>Los límites, el margen y los niveles están en orden.</translation>
    </message>
    <message>
        <source>Approved: all {0} checks passed.</source>
        <translation>Aprobada: superó las {0} comprobaciones.</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Trabajador</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Clock and errors</source>
        <translation>Reloj y errores</translation>
    </message>
    <message>
        <source>Only a conversion rate has a bar.</source>
        <translation>Solo un tipo de cambio tiene barra.</translation>
    </message>
    <message>
        <source>No rule of {0} was tried.</source>
        <translation>No se probó ninguna regla de {0}.</translation>
    </message>
    <message>
        <source>{0} waits for a close of {1}.</source>
        <translation>{0} espera un cierre de {1}.</translation>
    </message>
    <message>
        <source>Tick {0}: the {1} bar opens at {2}.</source>
        <translation>Tick {0}: la barra {1} abre en {2}.</translation>
    </message>
    <message>
        <source>The run is complete. Trades: {0}; net profit: {1}.</source>
        <translation>La ejecución ha terminado. Operaciones: {0}; beneficio neto: {1}.</translation>
    </message>
    <message>
        <source>The deepest drawdown was {0}.</source>
        <translation>El mayor drawdown fue de {0}.</translation>
    </message>
    <message>
        <source>Checkpoint: balance {0}, equity {1}.</source>
        <translation>Punto de control: saldo {0}, patrimonio {1}.</translation>
    </message>
    <message>
        <source>Levels: {0}.</source>
        <translation>Niveles: {0}.</translation>
    </message>
    <message>
        <source>No model is enabled.</source>
        <translation>No hay ningún modelo habilitado.</translation>
    </message>
    <message>
        <source>Asks to try {0}.</source>
        <translation>Pide probar {0}.</translation>
    </message>
    <message>
        <source>No {0} setup.</source>
        <translation>Sin setup de {0}.</translation>
    </message>
    <message>
        <source>{0}: buy setup at {1}.</source>
        <translation>{0}: setup de compra en {1}.</translation>
    </message>
    <message>
        <source>{0}: sell setup at {1}.</source>
        <translation>{0}: setup de venta en {1}.</translation>
    </message>
    <message>
        <source>The rulebook has changed, and applies from this tick.</source>
        <translation>El reglamento ha cambiado y se aplica desde este tick.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>This rule passed only because {0} was absent, and so 0, and its condition then held (times: {1}).</source>
        <translation>Esta regla se cumplió solo porque {0} estaba ausente, y por tanto valía 0, y así se daba su condición (veces: {1}).</translation>
    </message>
    <message>
        <source>Add the rule {0} &gt; 0.</source>
        <translation>Añada la regla {0} &gt; 0.</translation>
    </message>
    <message>
        <source>{0} never had a value on this data (evaluations: {1}).</source>
        <translation>{0} nunca tuvo valor con estos datos (evaluaciones: {1}).</translation>
    </message>
    <message>
        <source>Use more data or a shorter period, or check that a position can be open here.</source>
        <translation>Use más datos o un período más corto, o compruebe que aquí pueda haber una posición abierta.</translation>
    </message>
    <message>
        <source>This rule was never true on this data (evaluations: {0}).</source>
        <translation>Esta regla nunca fue verdadera con estos datos (evaluaciones: {0}).</translation>
    </message>
    <message>
        <source>Check its threshold and its units.</source>
        <translation>Revise su umbral y sus unidades.</translation>
    </message>
    <message>
        <source>This rule was true whenever it had values on this data (evaluations: {0}).</source>
        <translation>Esta regla fue verdadera siempre que tuvo valores con estos datos (evaluaciones: {0}).</translation>
    </message>
    <message>
        <source>It filters nothing: tighten it or remove it.</source>
        <translation>No filtra nada: hágala más estricta o elimínela.</translation>
    </message>
    <message>
        <source>The hold rule {0} was true on {1:.1f}% of {2} evaluations with a position open.</source>
        <translation>La regla de mantenimiento {0} fue verdadera en el {1:.1f}% de {2} evaluaciones con una posición abierta.</translation>
    </message>
    <message>
        <source>Narrow it to when the trade is clearly in your favour, so that it is true on at most half.</source>
        <translation>Limítela a cuando la operación esté claramente a su favor, de modo que sea verdadera como mucho en la mitad.</translation>
    </message>
    <message>
        <source>The hold rule {0} blocked {1} of {2} exit attempts ({3:.1f}%).</source>
        <translation>La regla de mantenimiento {0} bloqueó {1} de {2} intentos de salida ({3:.1f}%).</translation>
    </message>
    <message>
        <source>Narrow it until it blocks under 20%, or change the exit itself.</source>
        <translation>Limítela hasta que bloquee menos del 20%, o cambie la propia salida.</translation>
    </message>
    <message>
        <source>{0} moved a stop away from the price (times: {1}).</source>
        <translation>{0} alejó un stop del precio (veces: {1}).</translation>
    </message>
    <message>
        <source>Use trail_sl, which only tightens, or compare the new level with trade.sl first.</source>
        <translation>Use trail_sl, que solo lo acerca, o compare antes el nuevo nivel con trade.sl.</translation>
    </message>
    <message>
        <source>Refused: {0}. {1}</source>
        <translation>Rechazada: {0}. {1}</translation>
    </message>
    <message>
        <source>Placed: {0}; {1}.</source>
        <translation>Colocada: {0}; {1}.</translation>
    </message>
    <message>
        <source>The pending order ended without a fill.</source>
        <translation>La orden pendiente terminó sin ejecutarse.</translation>
    </message>
    <message>
        <source>The pending order is withdrawn. {0}</source>
        <translation>La orden pendiente se ha retirado. {0}</translation>
    </message>
    <message>
        <source>Bought {0} at {1}; {2}.</source>
        <translation>Se compró {0} a {1}; {2}.</translation>
    </message>
    <message>
        <source>Sold {0} at {1}; {2}.</source>
        <translation>Se vendió {0} a {1}; {2}.</translation>
    </message>
    <message>
        <source>{0} set the levels: {1}.</source>
        <translation>{0} fijó los niveles: {1}.</translation>
    </message>
    <message>
        <source>{0} closed {1} at {2}.</source>
        <translation>{0} cerró {1} a {2}.</translation>
    </message>
    <message>
        <source>{0}: the trade ended, with a result of {1}.</source>
        <translation>{0}: la operación terminó con un resultado de {1}.</translation>
    </message>
    <message>
        <source>The bar reached both stop and target, and the stop was taken.</source>
        <translation>La barra alcanzó tanto el stop como el objetivo, y se tomó el stop.</translation>
    </message>
    <message>
        <source>The circuit breaker tripped.</source>
        <translation>Saltó el cortacircuitos.</translation>
    </message>
    <message>
        <source>Moved from {0} to {1}.</source>
        <translation>Pasó de {0} a {1}.</translation>
    </message>
    <message>
        <source>{0} timed out; moved to {1}.</source>
        <translation>{0} agotó su tiempo; pasó a {1}.</translation>
    </message>
    <message>
        <source>With nothing held any more, moved from {0} to {1}.</source>
        <translation>Al no quedar nada abierto, pasó de {0} a {1}.</translation>
    </message>
    <message>
        <source>Only the exit took place; moved from {0} to {1}.</source>
        <translation>Solo se produjo la salida; pasó de {0} a {1}.</translation>
    </message>
    <message>
        <source>The entry came to nothing; moved back from {0} to {1}.</source>
        <translation>La entrada quedó en nada; volvió de {0} a {1}.</translation>
    </message>
    <message>
        <source>An action needed {0}, which has no value, so its transition did not happen.</source>
        <translation>Una acción necesitaba {0}, que no tiene valor, así que su transición no se produjo.</translation>
    </message>
    <message>
        <source>{0} was skipped: the level {1} is on the wrong side of the price.</source>
        <translation>Se omitió {0}: el nivel {1} está en el lado incorrecto del precio.</translation>
    </message>
    <message>
        <source>{0} was skipped: closing {1:.2f} would make a part under the minimum lot.</source>
        <translation>Se omitió {0}: cerrar {1:.2f} dejaría una parte por debajo del lote mínimo.</translation>
    </message>
    <message>
        <source>{0} was skipped: its action has no value.</source>
        <translation>Se omitió {0}: su acción no tiene valor.</translation>
    </message>
    <message>
        <source>Note: {0}</source>
        <translation>Nota: {0}</translation>
    </message>
    <message>
        <source>The hold rule {0} blocked the exit (in a row: {1}).</source>
        <translation>La regla de mantenimiento {0} bloqueó la salida (veces seguidas: {1}).</translation>
    </message>
    <message>
        <source>It has now expired for this position.</source>
        <translation>Ya ha vencido para esta posición.</translation>
    </message>
    <message>
        <source>That is its warning level.</source>
        <translation>Ese es su nivel de aviso.</translation>
    </message>
    <message>
        <source>Buy, and go to {0}</source>
        <translation>Comprar e ir a {0}</translation>
    </message>
    <message>
        <source>Sell, and go to {0}</source>
        <translation>Vender e ir a {0}</translation>
    </message>
    <message>
        <source>Close, and go to {0}</source>
        <translation>Cerrar e ir a {0}</translation>
    </message>
    <message>
        <source>Go to {0}</source>
        <translation>Ir a {0}</translation>
    </message>
    <message>
        <source>stop {0}, target {1}</source>
        <translation>stop {0}, objetivo {1}</translation>
    </message>
    <message>
        <source>buy {0} at {1}</source>
        <translation>comprar {0} a {1}</translation>
    </message>
    <message>
        <source>sell {0} at {1}</source>
        <translation>vender {0} a {1}</translation>
    </message>
    <message>
        <source>buy limit {0} at {1}</source>
        <translation>compra límite de {0} a {1}</translation>
    </message>
    <message>
        <source>sell limit {0} at {1}</source>
        <translation>venta límite de {0} a {1}</translation>
    </message>
    <message>
        <source>buy stop {0} at {1}</source>
        <translation>compra stop de {0} a {1}</translation>
    </message>
    <message>
        <source>sell stop {0} at {1}</source>
        <translation>venta stop de {0} a {1}</translation>
    </message>
    <message>
        <source>its rules held, but an action needed `{0}`, which had no value (times: {1}).</source>
        <translation>sus reglas se cumplieron, pero una acción necesitaba `{0}`, que no tenía valor (veces: {1}).</translation>
    </message>
    <message>
        <source>it was never tried: no bar of its evaluate_on closed in time, or another transition always came first.</source>
        <translation>nunca se probó: ninguna barra de su evaluate_on cerró a tiempo, o siempre se adelantó otra transición.</translation>
    </message>
    <message>
        <source>it has no rules, and an empty condition is false.</source>
        <translation>no tiene reglas, y una condición vacía es falsa.</translation>
    </message>
    <message>
        <source>in the rule {0}, `{1}` never had a value (evaluations: {2}).</source>
        <translation>en la regla {0}, `{1}` nunca tuvo valor (evaluaciones: {2}).</translation>
    </message>
    <message>
        <source>the rule {0} was never true (evaluations: {1}).</source>
        <translation>la regla {0} nunca fue verdadera (evaluaciones: {1}).</translation>
    </message>
    <message>
        <source>its rules never held together. The rarest is {0}, true on {1} of {2} evaluations.</source>
        <translation>sus reglas nunca se cumplieron a la vez. La menos frecuente es {0}, verdadera en {1} de {2} evaluaciones.</translation>
    </message>
    <message>
        <source>Entries refused as {0}: {1}. The first: {2}</source>
        <translation>Entradas rechazadas por {0}: {1}. La primera: {2}</translation>
    </message>
    <message>
        <source>Pending orders that the price never reached: {0}.</source>
        <translation>Órdenes pendientes que el precio nunca alcanzó: {0}.</translation>
    </message>
    <message>
        <source>{0} -&gt; {1}: {2}</source>
        <translation>{0} -&gt; {1}: {2}</translation>
    </message>
    <message>
        <source>No enabled model found a setup before the data ended.</source>
        <translation>Ningún modelo habilitado encontró un setup antes de que terminaran los datos.</translation>
    </message>
    <message>
        <source>No phase with an open_trade was reached before the data ended.</source>
        <translation>No se llegó a ninguna fase con un open_trade antes de que terminaran los datos.</translation>
    </message>
    <message>
        <source>No path leads from the first phase to an open_trade.</source>
        <translation>Ningún camino lleva de la primera fase a un open_trade.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>sin valor</translation>
    </message>
    <message>
        <source>{0} had no value a bar before</source>
        <translation>{0} no tenía valor una barra antes</translation>
    </message>
    <message>
        <source>{0} has no value</source>
        <translation>{0} no tiene valor</translation>
    </message>
    <message>
        <source>{0} is absent, and counts as 0</source>
        <translation>{0} está ausente y cuenta como 0</translation>
    </message>
    <message>
        <source>a bar before: {0} against {1}</source>
        <translation>una barra antes: {0} frente a {1}</translation>
    </message>
    <message>
        <source>it had already crossed: {0} against {1} a bar before</source>
        <translation>ya había cruzado: {0} frente a {1} una barra antes</translation>
    </message>
    <message>
        <source>equal is not enough</source>
        <translation>no basta con ser igual</translation>
    </message>
    <message>
        <source>missed by {0}</source>
        <translation>falló por {0}</translation>
    </message>
    <message>
        <source>The rulebook's checklist</source>
        <translation>La lista de control del reglamento</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobada</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>{0}: buy setup</source>
        <translation>{0}: setup de compra</translation>
    </message>
    <message>
        <source>{0}: sell setup</source>
        <translation>{0}: setup de venta</translation>
    </message>
    <message>
        <source>{0} in New York</source>
        <translation>{0} en Nueva York</translation>
    </message>
    <message>
        <source>session: {0}</source>
        <translation>sesión: {0}</translation>
    </message>
    <message>
        <source>bias {0}</source>
        <translation>sesgo {0}</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Venta</translation>
    </message>
    <message>
        <source>Waiting for a close of {0}</source>
        <translation>Esperando un cierre de {0}</translation>
    </message>
    <message>
        <source>No model is enabled</source>
        <translation>Ningún modelo habilitado</translation>
    </message>
    <message>
        <source>No setup</source>
        <translation>Sin setup</translation>
    </message>
    <message>
        <source>The rulebook's environment</source>
        <translation>El entorno del reglamento</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>The range does not rise.</source>
        <translation>El rango no es ascendente.</translation>
    </message>
    <message>
        <source>Give FROM:TO:STEP with the lower end first, and a step above 0.</source>
        <translation>Indique FROM:TO:STEP con el extremo inferior primero y un paso mayor que 0.</translation>
    </message>
    <message>
        <source>The range has over {0} values.</source>
        <translation>El rango tiene más de {0} valores.</translation>
    </message>
    <message>
        <source>Use a larger step.</source>
        <translation>Use un paso mayor.</translation>
    </message>
    <message>
        <source>{0} does not say what to vary, and how.</source>
        <translation>{0} no indica qué variar ni cómo.</translation>
    </message>
    <message>
        <source>Write PATH=FROM:TO:STEP or PATH=A,B,C with decimal points, as in ind.fast.period=10:30:5.</source>
        <translation>Escriba PATH=FROM:TO:STEP o PATH=A,B,C con punto decimal, como en ind.fast.period=10:30:5.</translation>
    </message>
    <message>
        <source>Choose at least one.</source>
        <translation>Elija al menos uno.</translation>
    </message>
    <message>
        <source>The ranges make more combinations than can be counted.</source>
        <translation>Los rangos dan más combinaciones de las que se pueden contar.</translation>
    </message>
    <message>
        <source>Vary fewer numbers, or use larger steps.</source>
        <translation>Varíe menos números o use pasos mayores.</translation>
    </message>
    <message>
        <source>That is {0} combinations, and a sweep takes from 1 to {1}.</source>
        <translation>Son {0} combinaciones, y un barrido admite de 1 a {1}.</translation>
    </message>
    <message>
        <source>Use larger steps, or try some at random with --random N.</source>
        <translation>Use pasos mayores o pruebe algunas al azar con --random N.</translation>
    </message>
    <message>
        <source>{0} is not a shard.</source>
        <translation>{0} no es un fragmento.</translation>
    </message>
    <message>
        <source>Give --shard as I/N with I from 1 to N, as in 2/8.</source>
        <translation>Indique --shard como I/N, con I de 1 a N, como en 2/8.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Risk limit</source>
        <translation>Límite de riesgo</translation>
    </message>
    <message>
        <source>The expression at {0} holds {1} numbers.</source>
        <translation>La expresión en {0} contiene {1} números.</translation>
    </message>
    <message>
        <source>Add #1 to the path for the first, #2 for the second, and so on.</source>
        <translation>Añada #1 a la ruta para el primero, #2 para el segundo, y así sucesivamente.</translation>
    </message>
    <message>
        <source>There is no number {0} to vary.</source>
        <translation>No hay un número {0} que variar.</translation>
    </message>
    <message>
        <source>glassbox-cli sweep --list shows every one.</source>
        <translation>glassbox-cli sweep --list los muestra todos.</translation>
    </message>
    <message>
        <source>{0} is varied twice.</source>
        <translation>{0} se varía dos veces.</translation>
    </message>
    <message>
        <source>Give it one range.</source>
        <translation>Dele un solo rango.</translation>
    </message>
    <message>
        <source>Monte Carlo needs at least two trades, and this run has {0}.</source>
        <translation>Monte Carlo necesita al menos dos operaciones, y esta ejecución tiene {0}.</translation>
    </message>
    <message>
        <source>Use a longer period, or looser rules.</source>
        <translation>Use un período más largo o reglas menos estrictas.</translation>
    </message>
    <message>
        <source>--runs is out of range.</source>
        <translation>--runs está fuera de rango.</translation>
    </message>
    <message>
        <source>Use a number from 1 to {0}.</source>
        <translation>Use un número de 1 a {0}.</translation>
    </message>
    <message>
        <source>--length is out of range.</source>
        <translation>--length está fuera de rango.</translation>
    </message>
    <message>
        <source>{0} is not a loss limit.</source>
        <translation>{0} no es un límite de pérdida.</translation>
    </message>
    <message>
        <source>Give money, as in 5000, or a share of the balance, as in 10%.</source>
        <translation>Indique un importe, como 5000, o una parte del saldo, como 10%.</translation>
    </message>
    <message>
        <source>plateau</source>
        <translation>meseta</translation>
    </message>
    <message>
        <source>lone peak</source>
        <translation>pico aislado</translation>
    </message>
    <message>
        <source>The numbers to vary could not be written into this rulebook.</source>
        <translation>No se pudieron escribir en este reglamento los números que se varían.</translation>
    </message>
    <message>
        <source>Give each of them a plain line of its own, as in min_rr: 2.</source>
        <translation>Ponga cada uno en su propia línea simple, como en min_rr: 2.</translation>
    </message>
    <message>
        <source>Profit / drawdown</source>
        <translation>Beneficio / drawdown</translation>
    </message>
    <message>
        <source>Runs cannot be ranked by {0}.</source>
        <translation>Las ejecuciones no se pueden clasificar por {0}.</translation>
    </message>
    <message>
        <source>That makes over {0} windows.</source>
        <translation>Eso da más de {0} ventanas.</translation>
    </message>
    <message>
        <source>Make --test longer, or the period shorter.</source>
        <translation>Alargue --test o acorte el período.</translation>
    </message>
    <message>
        <source>The bars from {0} to {1} leave nothing to test after the first training window.</source>
        <translation>Las barras de {0} a {1} no dejan nada que probar tras la primera ventana de entrenamiento.</translation>
    </message>
    <message>
        <source>Make --train shorter, or use more data.</source>
        <translation>Acorte --train o use más datos.</translation>
    </message>
    <message>
        <source>{0} is not a length of time.</source>
        <translation>{0} no es una duración.</translation>
    </message>
    <message>
        <source>Give whole days, weeks, months or years, as in 90d, 12w, 6m or 2y.</source>
        <translation>Indique días, semanas, meses o años enteros, como 90d, 12w, 6m o 2y.</translation>
    </message>
    <message>
        <source>Combinations that cannot run, and were left out: {0}.</source>
        <translation>Combinaciones que no se pueden ejecutar y se omitieron: {0}.</translation>
    </message>
    <message>
        <source>Windows not traded, since no combination had enough trades and a value to rank by: {0}.</source>
        <translation>Ventanas no operadas porque ninguna combinación tenía suficientes operaciones y un valor por el que clasificar: {0}.</translation>
    </message>
    <message>
        <source>The account lost all its money, and no later window was traded.</source>
        <translation>La cuenta perdió todo su dinero, y no se operó ninguna ventana posterior.</translation>
    </message>
    <message>
        <source>The pending order filled</source>
        <translation>La orden pendiente se ejecutó</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Compró</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Vendió</translation>
    </message>
    <message>
        <source>Placed a pending order</source>
        <translation>Colocó una orden pendiente</translation>
    </message>
    <message>
        <source>Entry refused: {0}</source>
        <translation>Entrada rechazada: {0}</translation>
    </message>
    <message>
        <source>Trade closed: {0}</source>
        <translation>Operación cerrada: {0}</translation>
    </message>
    <message>
        <source>Order withdrawn: {0}</source>
        <translation>Orden retirada: {0}</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Moved to {0}</source>
        <translation>Pasó a {0}</translation>
    </message>
    <message>
        <source>Exit held back by {0}</source>
        <translation>Salida retenida por {0}</translation>
    </message>
    <message>
        <source>An action had no value</source>
        <translation>Una acción no tenía valor</translation>
    </message>
    <message>
        <source>Managed the position</source>
        <translation>Gestionó la posición</translation>
    </message>
    <message>
        <source>An earlier one ended the step</source>
        <translation>Una anterior terminó el paso</translation>
    </message>
    <message>
        <source>Hold rule {0}</source>
        <translation>Regla de mantenimiento {0}</translation>
    </message>
    <message>
        <source>No position is open</source>
        <translation>No hay posición abierta</translation>
    </message>
    <message>
        <source>Holding, with no rule to try</source>
        <translation>En posición, sin reglas que probar</translation>
    </message>
    <message>
        <source>This phase has no rule to try</source>
        <translation>Esta fase no tiene reglas que probar</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>En posición</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>A transition ended the step</source>
        <translation>Una transición terminó el paso</translation>
    </message>
    <message>
        <source>It has acted once</source>
        <translation>Ya actuó una vez</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Tomada</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retenida</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Sin valor</translation>
    </message>
    <message>
        <source>No rules, which is false</source>
        <translation>Sin reglas, por lo que es falso</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>Alguna de</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>In a trading window</source>
        <translation>En una ventana operativa</translation>
    </message>
    <message>
        <source>Clear of news</source>
        <translation>Sin noticias cerca</translation>
    </message>
    <message>
        <source>No event is within {1:.0f} minutes.</source>
        <translation>No hay ningún evento a {1:.0f} minutos o menos.</translation>
    </message>
    <message>
        <source>News calendar</source>
        <translation>Calendario de noticias</translation>
    </message>
    <message>
        <source>None covers this time, so the news filter blocks nothing.</source>
        <translation>Ninguno cubre este momento, así que el filtro de noticias no bloquea nada.</translation>
    </message>
    <message>
        <source>A clear bias</source>
        <translation>Un sesgo claro</translation>
    </message>
    <message>
        <source>Its confidence is {0:.2f}, and the threshold {1:g}.</source>
        <translation>Su confianza es {0:.2f}, y el umbral, {1:g}.</translation>
    </message>
    <message>
        <source>With the bias</source>
        <translation>A favor del sesgo</translation>
    </message>
    <message>
        <source>Enough reward</source>
        <translation>Recompensa suficiente</translation>
    </message>
    <message>
        <source>It is {0:.2f} times the risk, and min_rr is {1:g}.</source>
        <translation>Es {0:.2f} veces el riesgo, y min_rr es {1:g}.</translation>
    </message>
    <message>
        <source>A likely reward</source>
        <translation>Recompensa probable</translation>
    </message>
    <message>
        <source>It is {0:.2f} times the risk, and max_rr is {1:g}.</source>
        <translation>Es {0:.2f} veces el riesgo, y max_rr es {1:g}.</translation>
    </message>
    <message>
        <source>A stop to size by</source>
        <translation>Un stop para calcular el tamaño</translation>
    </message>
    <message>
        <source>Within the day's loss</source>
        <translation>Dentro de la pérdida diaria</translation>
    </message>
    <message>
        <source>Equity has been {0:.2f}% under its opening, and the limit is {1:g}%.</source>
        <translation>El patrimonio ha estado un {0:.2f}% por debajo de su apertura, y el límite es {1:g}%.</translation>
    </message>
    <message>
        <source>Room for a position</source>
        <translation>Cabe una posición</translation>
    </message>
    <message>
        <source>Positions and orders held: {0:.0f} of {1:.0f}.</source>
        <translation>Posiciones y órdenes abiertas: {0:.0f} de {1:.0f}.</translation>
    </message>
    <message>
        <source>The bar's first entry</source>
        <translation>Primera entrada de la barra</translation>
    </message>
    <message>
        <source>It is {0} in New York: {1}.</source>
        <translation>Son las {0} en Nueva York: {1}.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Habilitado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The first minute, such as 10:00.</source>
        <translation>El primer minuto, como 10:00.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>The first minute after it, which may be on the next day.</source>
        <translation>El primer minuto posterior, que puede ser del día siguiente.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Notes that change no trade.</source>
        <translation>Notas que no cambian ninguna operación.</translation>
    </message>
    <message>
        <source>Its first line names the rulebook in lists.</source>
        <translation>Su primera línea da nombre al reglamento en las listas.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Your own name for this version.</source>
        <translation>Su propio nombre para esta versión.</translation>
    </message>
    <message>
        <source>Last modified</source>
        <translation>Última modificación</translation>
    </message>
    <message>
        <source>Your own note of the date.</source>
        <translation>Su propia anotación de la fecha.</translation>
    </message>
    <message>
        <source>The direction in which the models may trade.</source>
        <translation>La dirección en la que pueden operar los modelos.</translation>
    </message>
    <message>
        <source>The bars that the bias is read from.</source>
        <translation>Las barras de las que se lee el sesgo.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>By higher or lower swings, by the direction of displacements, or by the mean of both.</source>
        <translation>Por swings más altos o más bajos, por la dirección de los desplazamientos o por la media de ambos.</translation>
    </message>
    <message>
        <source>Neutral under</source>
        <translation>Neutral bajo</translation>
    </message>
    <message>
        <source>Under this confidence the bias is NEUTRAL, and no model trades.</source>
        <translation>Por debajo de esta confianza, el sesgo es NEUTRAL y ningún modelo opera.</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Swings</translation>
    </message>
    <message>
        <source>How many of the latest swings are counted.</source>
        <translation>Cuántos de los últimos swings se cuentan.</translation>
    </message>
    <message>
        <source>Displacements</source>
        <translation>Desplazamientos</translation>
    </message>
    <message>
        <source>How many of the latest displacements are counted.</source>
        <translation>Cuántos de los últimos desplazamientos se cuentan.</translation>
    </message>
    <message>
        <source>Its hours, in New York's time.</source>
        <translation>Su horario, en hora de Nueva York.</translation>
    </message>
    <message>
        <source>Kill zones</source>
        <translation>Kill zones</translation>
    </message>
    <message>
        <source>The hours in which orders may be placed.</source>
        <translation>Las horas en las que se pueden colocar órdenes.</translation>
    </message>
    <message>
        <source>When off, any hour will do.</source>
        <translation>Si se desactiva, vale cualquier hora.</translation>
    </message>
    <message>
        <source>The kill zones in which orders may be placed.</source>
        <translation>Las kill zones en las que se pueden colocar órdenes.</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Asia</translation>
    </message>
    <message>
        <source>London</source>
        <translation>Londres</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>Nueva York</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>When orders may be placed.</source>
        <translation>Cuándo se pueden colocar órdenes.</translation>
    </message>
    <message>
        <source>News filter</source>
        <translation>Filtro de noticias</translation>
    </message>
    <message>
        <source>No orders around the calendar's events in either of the symbol's currencies.</source>
        <translation>Sin órdenes en torno a los eventos del calendario en cualquiera de las divisas del símbolo.</translation>
    </message>
    <message>
        <source>When on, it needs a calendar.</source>
        <translation>Si se activa, necesita un calendario.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Before an event, and after it.</source>
        <translation>Antes y después de un evento.</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>The events that count.</source>
        <translation>Los eventos que cuentan.</translation>
    </message>
    <message>
        <source>Silver Bullet windows</source>
        <translation>Ventanas Silver Bullet</translation>
    </message>
    <message>
        <source>More hours in which orders may be placed, and the only ones of SILVERBULLET.</source>
        <translation>Más horas en las que se pueden colocar órdenes, y las únicas de SILVERBULLET.</translation>
    </message>
    <message>
        <source>When off, there are no windows.</source>
        <translation>Si se desactiva, no hay ventanas.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Ventanas</translation>
    </message>
    <message>
        <source>Each has a start, an end and a time zone.</source>
        <translation>Cada una tiene un inicio, un fin y una zona horaria.</translation>
    </message>
    <message>
        <source>Whether this model trades.</source>
        <translation>Si este modelo opera.</translation>
    </message>
    <message>
        <source>The lowest is tried first.</source>
        <translation>La más baja se prueba primero.</translation>
    </message>
    <message>
        <source>Entry models</source>
        <translation>Modelos de entrada</translation>
    </message>
    <message>
        <source>The setups that are traded without a playbook.</source>
        <translation>Los setups que se operan sin playbook.</translation>
    </message>
    <message>
        <source>ICT 2022</source>
        <translation>ICT 2022</translation>
    </message>
    <message>
        <source>A sweep, then a structure shift whose leg leaves a gap.</source>
        <translation>Un barrido y luego un cambio de estructura cuyo tramo deja un hueco.</translation>
    </message>
    <message>
        <source>Require a displacement</source>
        <translation>Exigir desplazamiento</translation>
    </message>
    <message>
        <source>Whether the shift's leg must hold a displacement.</source>
        <translation>Si el tramo del cambio debe contener un desplazamiento.</translation>
    </message>
    <message>
        <source>Entry in the gap</source>
        <translation>Entrada en el hueco</translation>
    </message>
    <message>
        <source>Top is the edge that price comes back to first, also for a short.</source>
        <translation>Top es el borde al que el precio vuelve primero, también en un corto.</translation>
    </message>
    <message>
        <source>Optimal trade entry</source>
        <translation>Entrada óptima</translation>
    </message>
    <message>
        <source>A retracement of a leg that broke structure.</source>
        <translation>Un retroceso de un tramo que rompió la estructura.</translation>
    </message>
    <message>
        <source>Retracement</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Two shares of the leg. The entry is midway between them.</source>
        <translation>Dos fracciones del tramo. La entrada queda a medio camino entre ellas.</translation>
    </message>
    <message>
        <source>Gap only</source>
        <translation>Solo hueco</translation>
    </message>
    <message>
        <source>A gap whose middle candle is a displacement.</source>
        <translation>Un hueco cuya vela central es un desplazamiento.</translation>
    </message>
    <message>
        <source>Silver Bullet</source>
        <translation>Silver Bullet</translation>
    </message>
    <message>
        <source>In a window, the first gap after a sweep.</source>
        <translation>En una ventana, el primer hueco tras un barrido.</translation>
    </message>
    <message>
        <source>Sweep within</source>
        <translation>Plazo del barrido</translation>
    </message>
    <message>
        <source>How many bars old the sweep may be.</source>
        <translation>Cuántas barras de antigüedad puede tener el barrido.</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>What counts as a swing, a displacement and a sweep.</source>
        <translation>Qué cuenta como swing, desplazamiento y barrido.</translation>
    </message>
    <message>
        <source>Swing bars</source>
        <translation>Barras del swing</translation>
    </message>
    <message>
        <source>The bars on each side of a swing.</source>
        <translation>Las barras a cada lado de un swing.</translation>
    </message>
    <message>
        <source>Body / mean</source>
        <translation>Cuerpo / media</translation>
    </message>
    <message>
        <source>A displacement's body is at least this many mean bodies.</source>
        <translation>El cuerpo de un desplazamiento mide al menos este número de cuerpos medios.</translation>
    </message>
    <message>
        <source>Mean of</source>
        <translation>Media de</translation>
    </message>
    <message>
        <source>How many bodies before it make the mean.</source>
        <translation>Cuántos cuerpos anteriores forman la media.</translation>
    </message>
    <message>
        <source>Body / range</source>
        <translation>Cuerpo / rango</translation>
    </message>
    <message>
        <source>A displacement's body is at least this share of its range.</source>
        <translation>El cuerpo de un desplazamiento ocupa al menos esta fracción de su rango.</translation>
    </message>
    <message>
        <source>Sweep bars</source>
        <translation>Barras del barrido</translation>
    </message>
    <message>
        <source>A sweep closes back within this many bars.</source>
        <translation>Un barrido cierra de vuelta dentro de este número de barras.</translation>
    </message>
    <message>
        <source>Shift bars</source>
        <translation>Barras del cambio</translation>
    </message>
    <message>
        <source>A structure shift comes within this many bars of the sweep.</source>
        <translation>Un cambio de estructura llega dentro de este número de barras desde el barrido.</translation>
    </message>
    <message>
        <source>Liquidity on</source>
        <translation>Liquidez en</translation>
    </message>
    <message>
        <source>The bars whose swings are liquidity.</source>
        <translation>Las barras cuyos swings son liquidez.</translation>
    </message>
    <message>
        <source>Liquidity hours</source>
        <translation>Horas de liquidez</translation>
    </message>
    <message>
        <source>For how long such a swing counts.</source>
        <translation>Durante cuánto tiempo cuenta un swing así.</translation>
    </message>
    <message>
        <source>The limit orders that the models place.</source>
        <translation>Las órdenes límite que colocan los modelos.</translation>
    </message>
    <message>
        <source>Stop buffer</source>
        <translation>Holgura del stop</translation>
    </message>
    <message>
        <source>A stop sits this many ATRs beyond its level.</source>
        <translation>Un stop se sitúa este número de ATR más allá de su nivel.</translation>
    </message>
    <message>
        <source>ATR period</source>
        <translation>Período del ATR</translation>
    </message>
    <message>
        <source>The bars in that ATR.</source>
        <translation>Las barras de ese ATR.</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>Vencimiento</translation>
    </message>
    <message>
        <source>An order that has not filled is cancelled after this many bars.</source>
        <translation>Una orden no ejecutada se cancela tras este número de barras.</translation>
    </message>
    <message>
        <source>Sizes and limits, for the models and for a playbook alike.</source>
        <translation>Tamaños y límites, tanto para los modelos como para un playbook.</translation>
    </message>
    <message>
        <source>Least R:R</source>
        <translation>R:R mínimo</translation>
    </message>
    <message>
        <source>An entry with less reward for its risk is refused.</source>
        <translation>Se rechaza una entrada con menos recompensa para su riesgo.</translation>
    </message>
    <message>
        <source>Most R:R</source>
        <translation>R:R máximo</translation>
    </message>
    <message>
        <source>An entry with more reward for its risk is refused.</source>
        <translation>Se rechaza una entrada con más recompensa para su riesgo.</translation>
    </message>
    <message>
        <source>Risk a trade</source>
        <translation>Riesgo por operación</translation>
    </message>
    <message>
        <source>The share of the balance that is lost at the stop: 0.01 is 1%.</source>
        <translation>La fracción del saldo que se pierde en el stop: 0.01 es el 1%.</translation>
    </message>
    <message>
        <source>Daily loss</source>
        <translation>Pérdida diaria</translation>
    </message>
    <message>
        <source>Entries stop for the day when equity is this share under its opening: 0.03 is 3%.</source>
        <translation>Las entradas se detienen el resto del día cuando el patrimonio cae esta fracción por debajo de su apertura: 0.03 es el 3%.</translation>
    </message>
    <message>
        <source>The most positions and pending orders together.</source>
        <translation>El máximo de posiciones y órdenes pendientes en conjunto.</translation>
    </message>
    <message>
        <source>Whether its high and low are liquidity, to be swept or aimed at.</source>
        <translation>Si su máximo y su mínimo son liquidez, para barrerla o tomarla como objetivo.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>The session levels that are tracked.</source>
        <translation>Los niveles de sesión que se siguen.</translation>
    </message>
    <message>
        <source>Previous day</source>
        <translation>Día anterior</translation>
    </message>
    <message>
        <source>Asian range</source>
        <translation>Rango asiático</translation>
    </message>
    <message>
        <source>London range</source>
        <translation>Rango de Londres</translation>
    </message>
    <message>
        <source>Midnight open</source>
        <translation>Apertura de medianoche</translation>
    </message>
    <message>
        <source>Whether the price at New York's midnight is reported and drawn.</source>
        <translation>Si se informa y se dibuja el precio de la medianoche de Nueva York.</translation>
    </message>
    <message>
        <source>Day ends at</source>
        <translation>Fin del día</translation>
    </message>
    <message>
        <source>When the previous day ends, in New York's time.</source>
        <translation>Cuándo termina el día anterior, en hora de Nueva York.</translation>
    </message>
    <message>
        <source>Entry timeframe</source>
        <translation>Temporalidad de entrada</translation>
    </message>
    <message>
        <source>The bars that the models read.</source>
        <translation>Las barras que leen los modelos.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
    <message>
        <source>An IANA name, such as Europe/London.</source>
        <translation>Un nombre IANA, como Europe/London.</translation>
    </message>
    <message>
        <source>min_rr is {0} and max_rr only {1}, so no entry could pass.</source>
        <translation>min_rr es {0} y max_rr solo {1}, así que ninguna entrada podría pasar.</translation>
    </message>
    <message>
        <source>Lower min_rr, or raise max_rr.</source>
        <translation>Baje min_rr o suba max_rr.</translation>
    </message>
    <message>
        <source>One trade risks {0:g}%, which is more than the {1:g}% that a day may lose.</source>
        <translation>Una operación arriesga el {0:g}%, más que el {1:g}% que se puede perder en un día.</translation>
    </message>
    <message>
        <source>Both are shares: 0.01 is 1%.</source>
        <translation>Ambos son fracciones: 0.01 es el 1%.</translation>
    </message>
    <message>
        <source>One trade risks {0:g}% of the balance.</source>
        <translation>Una operación arriesga el {0:g}% del saldo.</translation>
    </message>
    <message>
        <source>It is a share: 0.01 is 1%.</source>
        <translation>Es una fracción: 0.01 es el 1%.</translation>
    </message>
    <message>
        <source>No kill zone is allowed and there is no window, so every entry is refused.</source>
        <translation>No se permite ninguna kill zone y no hay ninguna ventana, así que se rechazan todas las entradas.</translation>
    </message>
    <message>
        <source>Allow a kill zone, or turn the kill zones off to trade at any hour.</source>
        <translation>Permita una kill zone, o desactive las kill zones para operar a cualquier hora.</translation>
    </message>
    <message>
        <source>SILVERBULLET trades only in a window, and there is none.</source>
        <translation>SILVERBULLET solo opera en una ventana, y no hay ninguna.</translation>
    </message>
    <message>
        <source>Turn on environment.silverbullet, and give it a window.</source>
        <translation>Active environment.silverbullet y asígnele una ventana.</translation>
    </message>
    <message>
        <source>{0} and {1} have the same priority, so {0} is tried first.</source>
        <translation>{0} y {1} tienen la misma prioridad, así que {0} se prueba primero.</translation>
    </message>
    <message>
        <source>Give each its own.</source>
        <translation>Dé a cada uno la suya.</translation>
    </message>
    <message>
        <source>{0} has no value.</source>
        <translation>{0} no tiene valor.</translation>
    </message>
    <message>
        <source>List some, or write [] for none.</source>
        <translation>Enumere algunos, o escriba [] para ninguno.</translation>
    </message>
    <message>
        <source>Give it one, such as {0}.</source>
        <translation>Dele uno, como {0}.</translation>
    </message>
    <message>
        <source>{0} cannot be this list.</source>
        <translation>{0} no puede ser esta lista.</translation>
    </message>
    <message>
        <source>{0} cannot hold keys.</source>
        <translation>{0} no puede contener claves.</translation>
    </message>
    <message>
        <source>Put its keys under it, indented, each with a colon and a space: {0}.</source>
        <translation>Ponga sus claves debajo, con sangría, cada una con dos puntos y un espacio: {0}.</translation>
    </message>
    <message>
        <source>These hours start and end at {0}.</source>
        <translation>Este horario empieza y termina a las {0}.</translation>
    </message>
    <message>
        <source>Give them another end.</source>
        <translation>Dele otro fin.</translation>
    </message>
    <message>
        <source>{0} is not a key at the top of a rulebook.</source>
        <translation>{0} no es una clave del nivel superior de un reglamento.</translation>
    </message>
    <message>
        <source>It belongs at the top: remove its indentation.</source>
        <translation>Va en el nivel superior: quite su sangría.</translation>
    </message>
    <message>
        <source>It belongs under {0}.</source>
        <translation>Va dentro de {0}.</translation>
    </message>
    <message>
        <source>Write it with a decimal point.</source>
        <translation>Escríbalo con punto decimal.</translation>
    </message>
    <message>
        <source>Use a share from {0:g} to {1:g}, or a percentage with its sign: 0.01 is 1%.</source>
        <translation>Use una fracción de {0:g} a {1:g}, o un porcentaje con su signo: 0.01 es el 1%.</translation>
    </message>
    <message>
        <source>Use a number from {0:g} to {1:g}.</source>
        <translation>Use un número de {0:g} a {1:g}.</translation>
    </message>
    <message>
        <source>Put the text in quotes.</source>
        <translation>Ponga el texto entre comillas.</translation>
    </message>
    <message>
        <source>Use hours and minutes, such as 14:30.</source>
        <translation>Use horas y minutos, como 14:30.</translation>
    </message>
    <message>
        <source>Give two shares with decimal points, such as {0}.</source>
        <translation>Indique dos fracciones con punto decimal, como {0}.</translation>
    </message>
    <message>
        <source>Give at most {0} windows.</source>
        <translation>Indique como máximo {0} ventanas.</translation>
    </message>
    <message>
        <source>This window lacks its start or its end.</source>
        <translation>A esta ventana le falta el inicio o el fin.</translation>
    </message>
    <message>
        <source>Give both, such as start: 10:00 and end: 11:00.</source>
        <translation>Indique ambos, como start: 10:00 y end: 11:00.</translation>
    </message>
    <message>
        <source>The rulebook is empty.</source>
        <translation>El reglamento está vacío.</translation>
    </message>
    <message>
        <source>This is no rulebook.</source>
        <translation>Esto no es un reglamento.</translation>
    </message>
    <message>
        <source>A rulebook has sections, each with a colon after it: {0}.</source>
        <translation>Un reglamento tiene secciones, cada una seguida de dos puntos: {0}.</translation>
    </message>
    <message>
        <source>{0} is {1}, but the data ({2}) has {3} bars, and finer ones cannot be made from them.</source>
        <translation>{0} es {1}, pero los datos ({2}) tienen barras {3}, y con ellas no se pueden crear otras más finas.</translation>
    </message>
    <message>
        <source>Use {0} or finer data, or set a slower timeframe.</source>
        <translation>Use datos {0} o más finos, o fije una temporalidad más lenta.</translation>
    </message>
    <message>
        <source>Swept the {0} at {1}: the {2} bar went down to {3}, and the {4} bar closed back above.</source>
        <translation>Se barrió el {0} en {1}: la barra de {2} bajó hasta {3}, y la de {4} volvió a cerrar por encima.</translation>
    </message>
    <message>
        <source>Swept the {0} at {1}: the {2} bar went up to {3}, and the {4} bar closed back below.</source>
        <translation>Se barrió el {0} en {1}: la barra de {2} subió hasta {3}, y la de {4} volvió a cerrar por debajo.</translation>
    </message>
    <message>
        <source>Structure shifted: the {0} bar closed above the swing high at {1}.</source>
        <translation>Cambio de estructura: la barra de {0} cerró por encima del máximo de swing en {1}.</translation>
    </message>
    <message>
        <source>Structure shifted: the {0} bar closed below the swing low at {1}.</source>
        <translation>Cambio de estructura: la barra de {0} cerró por debajo del mínimo de swing en {1}.</translation>
    </message>
    <message>
        <source>Entry at {0}, {1:g}% back along the leg.</source>
        <translation>Entrada en {0}, a un {1:g}% de retroceso del tramo.</translation>
    </message>
    <message>
        <source>Entry at {0}, the gap's near edge.</source>
        <translation>Entrada en {0}, el borde cercano del hueco.</translation>
    </message>
    <message>
        <source>Entry at {0}, the gap's midpoint.</source>
        <translation>Entrada en {0}, el punto medio del hueco.</translation>
    </message>
    <message>
        <source>Entry at {0}, the gap's far edge.</source>
        <translation>Entrada en {0}, el borde lejano del hueco.</translation>
    </message>
    <message>
        <source>Stop at {0}, {1:g} ATR beyond the sweep.</source>
        <translation>Stop en {0}, {1:g} ATR más allá del barrido.</translation>
    </message>
    <message>
        <source>Stop at {0}, {1:g} ATR beyond the leg's start.</source>
        <translation>Stop en {0}, {1:g} ATR más allá del inicio del tramo.</translation>
    </message>
    <message>
        <source>Stop at {0}, {1:g} ATR beyond the gap's first candle.</source>
        <translation>Stop en {0}, {1:g} ATR más allá de la primera vela del hueco.</translation>
    </message>
    <message>
        <source>Target at {0}, the {1}: {2:.2f} times the risk.</source>
        <translation>Objetivo en {0}, el {1}: {2:.2f} veces el riesgo.</translation>
    </message>
    <message>
        <source>Target at {0}, the leg's end: {1:.2f} times the risk.</source>
        <translation>Objetivo en {0}, el final del tramo: {1:.2f} veces el riesgo.</translation>
    </message>
    <message>
        <source>Target at {0}, with no liquidity ahead: {1:.2f} times the risk.</source>
        <translation>Objetivo en {0}, sin liquidez por delante: {1:.2f} veces el riesgo.</translation>
    </message>
    <message>
        <source>A news event</source>
        <translation>Una noticia</translation>
    </message>
    <message>
        <source>{0} is due in {1:.0f} minutes, within the buffer of {2:.0f}.</source>
        <translation>{0} se publica en {1:.0f} minutos, dentro del intervalo de {2:.0f}.</translation>
    </message>
    <message>
        <source>{0} came {1:.0f} minutes ago, within the buffer of {2:.0f}.</source>
        <translation>{0} se publicó hace {1:.0f} minutos, dentro del intervalo de {2:.0f}.</translation>
    </message>
    <message>
        <source>{0} is due now.</source>
        <translation>{0} se publica ahora.</translation>
    </message>
    <message>
        <source>previous day's high</source>
        <translation>máximo del día anterior</translation>
    </message>
    <message>
        <source>previous day's low</source>
        <translation>mínimo del día anterior</translation>
    </message>
    <message>
        <source>Asian high</source>
        <translation>máximo asiático</translation>
    </message>
    <message>
        <source>Asian low</source>
        <translation>mínimo asiático</translation>
    </message>
    <message>
        <source>London high</source>
        <translation>máximo de Londres</translation>
    </message>
    <message>
        <source>London low</source>
        <translation>mínimo de Londres</translation>
    </message>
    <message>
        <source>midnight open</source>
        <translation>apertura de medianoche</translation>
    </message>
    <message>
        <source>swing high</source>
        <translation>máximo de swing</translation>
    </message>
    <message>
        <source>swing low</source>
        <translation>mínimo de swing</translation>
    </message>
    <message>
        <source>Other hours</source>
        <translation>Otras horas</translation>
    </message>
    <message>
        <source>FVG only</source>
        <translation>Solo FVG</translation>
    </message>
    <message>
        <source>A leg ran from {0} at {1} to {2} at {3}, which is now a swing.</source>
        <translation>Un tramo fue de {0} ({1}) a {2} ({3}), que ahora es un swing.</translation>
    </message>
    <message>
        <source>Displacement: the {0} bar's body is {1:.1f} times the mean, and {2:.0f}% of its range.</source>
        <translation>Desplazamiento: el cuerpo de la barra de {0} es {1:.1f} veces la media y el {2:.0f}% de su rango.</translation>
    </message>
    <message>
        <source>Fair value gap from {0} to {1}, between the {2} and {3} bars.</source>
        <translation>Hueco de valor justo de {0} a {1}, entre las barras de {2} y {3}.</translation>
    </message>
    <message>
        <source>the {0} at {1}</source>
        <translation>el {0} en {1}</translation>
    </message>
    <message>
        <source>The ATR of {0} bars has no value yet.</source>
        <translation>El ATR de {0} barras aún no tiene valor.</translation>
    </message>
    <message>
        <source>No sweep of a high from the last {0} bars is left to follow.</source>
        <translation>No queda por seguir ningún barrido de un máximo de las últimas {0} barras.</translation>
    </message>
    <message>
        <source>Price went through {0}, and has not closed back.</source>
        <translation>El precio atravesó {0} y no ha cerrado de vuelta.</translation>
    </message>
    <message>
        <source>Swept {0}, but there is no swing before it to break.</source>
        <translation>Se barrió {0}, pero no hay un swing anterior que romper.</translation>
    </message>
    <message>
        <source>Swept {0}; waiting for a close below {1}.</source>
        <translation>Se barrió {0}; esperando un cierre por debajo de {1}.</translation>
    </message>
    <message>
        <source>Swept {0} and shifted, but the leg has no displacement.</source>
        <translation>Se barrió {0} y cambió la estructura, pero el tramo no tiene desplazamiento.</translation>
    </message>
    <message>
        <source>The gap's middle candle is no displacement.</source>
        <translation>La vela central del hueco no es un desplazamiento.</translation>
    </message>
    <message>
        <source>This bar left no gap.</source>
        <translation>Esta barra no dejó hueco.</translation>
    </message>
    <message>
        <source>Swept {0} and shifted, but the leg has no unfilled gap.</source>
        <translation>Se barrió {0} y cambió la estructura, pero el tramo no tiene ningún hueco sin rellenar.</translation>
    </message>
    <message>
        <source>Swept {0}; waiting for a gap.</source>
        <translation>Se barrió {0}; esperando un hueco.</translation>
    </message>
    <message>
        <source>This close confirmed no swing high to end a leg.</source>
        <translation>Este cierre no confirmó ningún máximo de swing que termine un tramo.</translation>
    </message>
    <message>
        <source>This close confirmed no swing low to end a leg.</source>
        <translation>Este cierre no confirmó ningún mínimo de swing que termine un tramo.</translation>
    </message>
    <message>
        <source>The new swing does not end a clean leg: price has passed one of its ends.</source>
        <translation>El nuevo swing no termina un tramo limpio: el precio ha rebasado uno de sus extremos.</translation>
    </message>
    <message>
        <source>The leg to the new swing never closed below {0}.</source>
        <translation>El tramo hasta el nuevo swing nunca cerró por debajo de {0}.</translation>
    </message>
    <message>
        <source>The bar did not open and close in a Silver Bullet window.</source>
        <translation>La barra no abrió y cerró dentro de una ventana Silver Bullet.</translation>
    </message>
    <message>
        <source>This window has had its setup.</source>
        <translation>Esta ventana ya tuvo su setup.</translation>
    </message>
    <message>
        <source>neutral, {0:.2f}</source>
        <translation>neutral, {0:.2f}</translation>
    </message>
    <message>
        <source>bullish, {0:.2f}</source>
        <translation>alcista, {0:.2f}</translation>
    </message>
    <message>
        <source>bearish, {0:.2f}</source>
        <translation>bajista, {0:.2f}</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>aún ninguno</translation>
    </message>
    <message>
        <source>The last {0} swings: {1} ({2:+.2f}).</source>
        <translation>Los últimos swings de {0}: {1} ({2:+.2f}).</translation>
    </message>
    <message>
        <source>up</source>
        <translation>al alza</translation>
    </message>
    <message>
        <source>down</source>
        <translation>a la baja</translation>
    </message>
    <message>
        <source>The last {0} displacements: {1} ({2:+.2f}).</source>
        <translation>Los últimos desplazamientos de {0}: {1} ({2:+.2f}).</translation>
    </message>
    <message>
        <source>Outside the kill zones</source>
        <translation>Fuera de las kill zones</translation>
    </message>
    <message>
        <source>News blackout</source>
        <translation>Bloqueo por noticias</translation>
    </message>
    <message>
        <source>No news calendar</source>
        <translation>Sin calendario de noticias</translation>
    </message>
    <message>
        <source>Bias is neutral</source>
        <translation>Sesgo neutral</translation>
    </message>
    <message>
        <source>Against the bias</source>
        <translation>Contra el sesgo</translation>
    </message>
    <message>
        <source>Reward too small for the risk</source>
        <translation>Recompensa insuficiente para el riesgo</translation>
    </message>
    <message>
        <source>Reward too large to be likely</source>
        <translation>Recompensa demasiado alta para ser probable</translation>
    </message>
    <message>
        <source>No stop to size by</source>
        <translation>Sin stop para calcular el tamaño</translation>
    </message>
    <message>
        <source>Daily loss limit reached</source>
        <translation>Límite de pérdida diaria alcanzado</translation>
    </message>
    <message>
        <source>Another model entered on this bar</source>
        <translation>Otro modelo entró en esta barra</translation>
    </message>
    <message>
        <source>Its bars have run out</source>
        <translation>Se agotaron sus barras</translation>
    </message>
    <message>
        <source>Its target traded first</source>
        <translation>Su objetivo se alcanzó antes</translation>
    </message>
    <message>
        <source>Its model has been disabled</source>
        <translation>Su modelo se ha deshabilitado</translation>
    </message>
    <message>
        <source>Too large for the new risk</source>
        <translation>Demasiado grande para el nuevo riesgo</translation>
    </message>
    <message>
        <source>It is {0} in New York, outside every allowed window.</source>
        <translation>Son las {0} en Nueva York, fuera de todas las ventanas permitidas.</translation>
    </message>
    <message>
        <source>It is {0} in New York, in the {1} kill zone, which is not allowed.</source>
        <translation>Son las {0} en Nueva York, en la kill zone {1}, que no está permitida.</translation>
    </message>
    <message>
        <source>Price reached its target, {0}, first.</source>
        <translation>El precio alcanzó antes su objetivo, {0}.</translation>
    </message>
    <message>
        <source>The bias is bearish ({0:.2f}), and this is a buy.</source>
        <translation>El sesgo es bajista ({0:.2f}), y esto es una compra.</translation>
    </message>
    <message>
        <source>The news filter is on, and no calendar covers this time.</source>
        <translation>El filtro de noticias está activado, y ningún calendario cubre este momento.</translation>
    </message>
    <message>
        <source>The bias is neutral: its confidence is {0:.2f}, and the threshold {1:g}.</source>
        <translation>El sesgo es neutral: su confianza es {0:.2f}, y el umbral, {1:g}.</translation>
    </message>
    <message>
        <source>The reward is {0:.3f} times the risk, under min_rr {1:g}.</source>
        <translation>La recompensa es {0:.3f} veces el riesgo, por debajo de min_rr {1:g}.</translation>
    </message>
    <message>
        <source>The reward is {0:.3f} times the risk, over max_rr {1:g}.</source>
        <translation>La recompensa es {0:.3f} veces el riesgo, por encima de max_rr {1:g}.</translation>
    </message>
    <message>
        <source>Entries stop for the day: equity fell {0:.2f}% under its opening, and the limit is {1:g}%.</source>
        <translation>Las entradas se detienen el resto del día: el patrimonio cayó un {0:.2f}% por debajo de su apertura, y el límite es {1:g}%.</translation>
    </message>
    <message>
        <source>Its lot is {0:g}, and risk_per_trade now allows {1:g}.</source>
        <translation>Su lote es {0:g}, y risk_per_trade ahora permite {1:g}.</translation>
    </message>
    <message>
        <source>The calendar covers only {0} to {1}. Outside that, the news filter blocked nothing.</source>
        <translation>El calendario solo cubre de {0} a {1}. Fuera de ese intervalo, el filtro de noticias no bloqueó nada.</translation>
    </message>
    <message>
        <source>The news filter is on, but there is no calendar, so it blocked nothing. --calendar gives one.</source>
        <translation>El filtro de noticias está activado, pero no hay calendario, así que no bloqueó nada. Indique uno con --calendar.</translation>
    </message>
    <message>
        <source>The rulebook was changed during the run, from {0}.</source>
        <translation>El reglamento se cambió durante la ejecución, a partir de {0}.</translation>
    </message>
    <message>
        <source>Synthetic data: the demo market is made up, and says nothing about real results.</source>
        <translation>Datos sintéticos: el mercado de demostración es inventado y no dice nada sobre resultados reales.</translation>
    </message>
    <message>
        <source>Entries were paused from {0} to the end: equity fell {1:.2f}% under its peak, and risk.max_drawdown_pct is {2}. --no-drawdown-pause runs on past it.</source>
        <translation>Las entradas estuvieron en pausa desde {0} hasta el final: el patrimonio cayó un {1:.2f}% desde su máximo, y risk.max_drawdown_pct es {2}. Con --no-drawdown-pause se sigue adelante.</translation>
    </message>
    <message>
        <source>The drawdown pause is off. It would have stopped entries from {0}, when equity was {1:.2f}% under its peak.</source>
        <translation>La pausa por drawdown está desactivada. Habría detenido las entradas desde {0}, cuando el patrimonio estaba un {1:.2f}% por debajo de su máximo.</translation>
    </message>
    <message>
        <source>Equity fell to {0} {1}. A broker would have closed the positions before that; no stop-out is simulated.</source>
        <translation>El patrimonio cayó a {0} {1}. Un bróker habría cerrado las posiciones antes; no se simula el stop-out.</translation>
    </message>
    <message>
        <source>The data of {0} has no spread, so none was paid. Set one with --spread.</source>
        <translation>Los datos de {0} no tienen spread, así que no se pagó ninguno. Fije uno con --spread.</translation>
    </message>
    <message>
        <source>The currencies of {0} are not known, so the news filter took {1} for it.</source>
        <translation>No se conocen las divisas de {0}, así que el filtro de noticias usó {1}.</translation>
    </message>
    <message>
        <source>The playbook is written for {0}, but was run on {1}.</source>
        <translation>El playbook está escrito para {0}, pero se ejecutó en {1}.</translation>
    </message>
    <message>
        <source>The data of {0} ends on {1}, before the run does. A position still open then keeps its place and margin to the end; --to ends the run there.</source>
        <translation>Los datos de {0} terminan el {1}, antes que la ejecución. Una posición aún abierta entonces conserva su lugar y su margen hasta el final; --to termina ahí la ejecución.</translation>
    </message>
    <message>
        <source>{0} of {1} trades paid no spread, which flatters the result. Set a floor with --min-spread.</source>
        <translation>{0} de {1} operaciones no pagaron spread, lo que hace que el resultado parezca mejor. Fije un mínimo con --min-spread.</translation>
    </message>
    <message>
        <source>Orders capped by risk.max_lot ({0}), which therefore risked less than their risk_pct: {1}.</source>
        <translation>Órdenes limitadas por risk.max_lot ({0}), que por tanto arriesgaron menos que su risk_pct: {1}.</translation>
    </message>
    <message>
        <source>Orders whose lot was cut down to risk.max_lot ({0}): {1}.</source>
        <translation>Órdenes cuyo lote se redujo a risk.max_lot ({0}): {1}.</translation>
    </message>
    <message>
        <source>Trades in which one bar reached both stop and target: {0}. Each was taken as stopped out; finer data would tell.</source>
        <translation>Operaciones en las que una barra alcanzó tanto el stop como el objetivo: {0}. Todas se dieron por cerradas en el stop; unos datos más finos lo aclararían.</translation>
    </message>
    <message>
        <source>The hold rule {0} blocked an exit up to {1} evaluations in a row. Streaks that reached its warn_after: {2}; that expired it: {3}.</source>
        <translation>La regla de mantenimiento {0} bloqueó una salida hasta {1} evaluaciones seguidas. Rachas que alcanzaron su warn_after: {2}; que la hicieron vencer: {3}.</translation>
    </message>
    <message>
        <source>{0}: {1} digits, a contract of {2}, days cut on the {3} clock.</source>
        <translation>{0}: {1} dígitos, un contrato de {2}, días cortados según el reloj {3}.</translation>
    </message>
    <message>
        <source>The spread is fixed at {0} points.</source>
        <translation>El spread es fijo, de {0} puntos.</translation>
    </message>
    <message>
        <source>The spread is each bar's own, and at least {0} points.</source>
        <translation>El spread es el de cada barra, con un mínimo de {0} puntos.</translation>
    </message>
    <message>
        <source>The spread is each bar's own. MetaTrader exports a bar's smallest, so real trades pay more; --min-spread sets a floor.</source>
        <translation>El spread es el de cada barra. MetaTrader exporta el menor de la barra, así que las operaciones reales pagan más; --min-spread fija un mínimo.</translation>
    </message>
    <message>
        <source>Commission {0} a lot, slippage {1} points, swap {2} long and {3} short a lot, leverage {4}.</source>
        <translation>Comisión de {0} por lote, deslizamiento de {1} puntos, swap por lote de {2} en largo y {3} en corto, apalancamiento {4}.</translation>
    </message>
    <message>
        <source>{0} converts the profits of {1}, but starts later, at {2}.</source>
        <translation>{0} convierte los beneficios de {1}, pero empieza más tarde, el {2}.</translation>
    </message>
    <message>
        <source>Start the run there with --from, or give a fixed rate with --quote-rate.</source>
        <translation>Empiece ahí la ejecución con --from, o indique un tipo de cambio fijo con --quote-rate.</translation>
    </message>
    <message>
        <source>Profits of {0} are converted from {1} to {2} at the latest Bid of {3}.</source>
        <translation>Los beneficios de {0} se convierten de {1} a {2} al último Bid de {3}.</translation>
    </message>
    <message>
        <source>{0} makes its profit in {1}, and nothing converts that to the account's {2}.</source>
        <translation>{0} genera su beneficio en {1}, y nada lo convierte a la divisa de la cuenta, {2}.</translation>
    </message>
    <message>
        <source>Give the worth of one {0} in {1} with --quote-rate, that pair's bars with --rate-data, or use --currency {0}.</source>
        <translation>Indique el valor de un {0} en {1} con --quote-rate, o las barras de ese par con --rate-data, o use --currency {0}.</translation>
    </message>
    <message>
        <source>One --quote-rate cannot convert both {0} and {1}, whose quote currencies differ.</source>
        <translation>Un solo --quote-rate no puede convertir a la vez {0} y {1}, cuyas divisas cotizadas difieren.</translation>
    </message>
    <message>
        <source>Give each currency's bars with --rate-data instead.</source>
        <translation>En su lugar, indique las barras de cada divisa con --rate-data.</translation>
    </message>
    <message>
        <source>Profits of {0} are converted to {1} at a fixed rate of {2}.</source>
        <translation>Los beneficios de {0} se convierten a {1} a un tipo de cambio fijo de {2}.</translation>
    </message>
    <message>
        <source>{0} is taken to be quoted in the account's {1}; if it is not, set --quote-rate.</source>
        <translation>Se supone que {0} cotiza en la divisa de la cuenta, {1}; si no es así, fije --quote-rate.</translation>
    </message>
    <message>
        <source>--quote-rate is not used: no symbol needs it on a {0} account.</source>
        <translation>--quote-rate no se usa: ningún símbolo lo necesita en una cuenta en {0}.</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>Ene</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>Feb</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>Abr</translation>
    </message>
    <message>
        <source>May</source>
        <translation>May</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>Jun</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>Jul</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>Ago</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>Sep</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>Oct</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>Nov</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>Dic</translation>
    </message>
    <message>
        <source>{0} would have been breached at {1}. At worst, at {2}, equity was {3} past it.</source>
        <translation>{0} se habría rebasado el {1}. En el peor momento, el {2}, el patrimonio lo rebasaba en {3}.</translation>
    </message>
    <message>
        <source>{0} was never reached. The least room to it was {1}, at {2}.</source>
        <translation>{0} nunca se alcanzó. La menor distancia hasta él fue de {1}, el {2}.</translation>
    </message>
    <message>
        <source>The daily loss limit of {0}</source>
        <translation>El límite de pérdida diaria de {0}</translation>
    </message>
    <message>
        <source>The trailing loss limit of {0}</source>
        <translation>El límite de pérdida dinámico de {0}</translation>
    </message>
    <message>
        <source>The total loss limit of {0}</source>
        <translation>El límite de pérdida total de {0}</translation>
    </message>
    <message>
        <source>Loss limits stopped nothing. They were measured at each bar's worst price, with days that start at {0:02}:{1:02} {2}.</source>
        <translation>Los límites de pérdida no detuvieron nada. Se midieron al peor precio de cada barra, con días que empiezan a las {0:02}:{1:02} {2}.</translation>
    </message>
    <message>
        <source>{0} is run on {1} bars, not its own {2}: symbols on one account share the slowest base timeframe.</source>
        <translation>{0} se ejecuta con barras {1}, no con las suyas de {2}: los símbolos de una cuenta comparten la temporalidad base más lenta.</translation>
    </message>
    <message>
        <source>The {0} bar of {1} at {2} opens inside a bar of {3}, so one would see the other's future.</source>
        <translation>La barra {0} de {1} del {2} abre dentro de una barra de {3}, así que una vería el futuro de la otra.</translation>
    </message>
    <message>
        <source>Use data on one feed clock, or finer bars.</source>
        <translation>Use datos con un mismo reloj de los datos, o barras más finas.</translation>
    </message>
    <message>
        <source>The rates of {0} end on {1}; later profits are converted at the last one.</source>
        <translation>Los tipos de cambio de {0} terminan el {1}; los beneficios posteriores se convierten al último.</translation>
    </message>
    <message>
        <source>A slippage of {0} points is more than the price of {1}.</source>
        <translation>Un deslizamiento de {0} puntos supera el precio de {1}.</translation>
    </message>
    <message>
        <source>Give --slippage in points: one is {0}.</source>
        <translation>Indique --slippage en puntos: uno es {0}.</translation>
    </message>
    <message>
        <source>The contract size of {0} is not known, and every profit depends on it.</source>
        <translation>No se conoce el tamaño del contrato de {0}, y todos los beneficios dependen de él.</translation>
    </message>
    <message>
        <source>State it with --contract-size, from the symbol's specification in MetaTrader, or name another symbol with --symbol.</source>
        <translation>Indíquelo con --contract-size, según la especificación del símbolo en MetaTrader, o indique otro símbolo con --symbol.</translation>
    </message>
    <message>
        <source>{0} has no bars in the period asked for.</source>
        <translation>{0} no tiene barras en el período solicitado.</translation>
    </message>
    <message>
        <source>Use other data.</source>
        <translation>Use otros datos.</translation>
    </message>
    <message>
        <source>Its bars run from {0} to {1}; set --from and --to within that.</source>
        <translation>Sus barras van de {0} a {1}; fije --from y --to dentro de ese intervalo.</translation>
    </message>
    <message>
        <source>{0} is out of range.</source>
        <translation>{0} está fuera de rango.</translation>
    </message>
    <message>
        <source>Give --currency as three letters, such as USD.</source>
        <translation>Indique --currency con tres letras, como USD.</translation>
    </message>
    <message>
        <source>The period ends at or before its start.</source>
        <translation>El período termina en su inicio o antes.</translation>
    </message>
    <message>
        <source>Set --to later than --from; its end is exclusive.</source>
        <translation>Fije --to después de --from; el final no se incluye.</translation>
    </message>
    <message>
        <source>The order or position has already changed.</source>
        <translation>La orden o posición ya ha cambiado.</translation>
    </message>
    <message>
        <source>Take profit</source>
        <translation>Take profit</translation>
    </message>
    <message>
        <source>Stop loss</source>
        <translation>Stop loss</translation>
    </message>
    <message>
        <source>Manual close</source>
        <translation>Cierre manual</translation>
    </message>
    <message>
        <source>Exit signal</source>
        <translation>Señal de salida</translation>
    </message>
    <message>
        <source>Structure reversal</source>
        <translation>Giro de estructura</translation>
    </message>
    <message>
        <source>Kill switch</source>
        <translation>Parada de emergencia</translation>
    </message>
    <message>
        <source>End of data</source>
        <translation>Fin de los datos</translation>
    </message>
    <message>
        <source>Account guard</source>
        <translation>Guardia de cuenta</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Corto</translation>
    </message>
    <message>
        <source>Asian</source>
        <translation>Asiática</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapamiento</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>Lunes</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>Martes</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>Miércoles</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>Jueves</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>Viernes</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>Sábado</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>Domingo</translation>
    </message>
    <message>
        <source>Kill switch on</source>
        <translation>Parada de emergencia activada</translation>
    </message>
    <message>
        <source>Circuit breaker tripped</source>
        <translation>Saltó el cortacircuitos</translation>
    </message>
    <message>
        <source>Paused by drawdown</source>
        <translation>En pausa por drawdown</translation>
    </message>
    <message>
        <source>Already in a position</source>
        <translation>Ya hay una posición</translation>
    </message>
    <message>
        <source>Too many open positions</source>
        <translation>Demasiadas posiciones abiertas</translation>
    </message>
    <message>
        <source>Daily trade limit reached</source>
        <translation>Límite diario de operaciones alcanzado</translation>
    </message>
    <message>
        <source>Lot under the minimum</source>
        <translation>Lote inferior al mínimo</translation>
    </message>
    <message>
        <source>Not enough margin</source>
        <translation>Margen insuficiente</translation>
    </message>
    <message>
        <source>Order price already reached</source>
        <translation>Precio de la orden ya alcanzado</translation>
    </message>
    <message>
        <source>Stop or target on the wrong side</source>
        <translation>Stop u objetivo en el lado incorrecto</translation>
    </message>
    <message>
        <source>Not armed</source>
        <translation>No activado</translation>
    </message>
    <message>
        <source>State could not be stored</source>
        <translation>No se pudo guardar el estado</translation>
    </message>
    <message>
        <source>Bar came too late</source>
        <translation>La barra llegó demasiado tarde</translation>
    </message>
    <message>
        <source>Terminal not ready</source>
        <translation>El terminal no está listo</translation>
    </message>
    <message>
        <source>Stopped by the account guard</source>
        <translation>Detenida por la guardia de cuenta</translation>
    </message>
    <message>
        <source>The circuit breaker tripped {0:.0f} minutes before, and cools down for {1:.0f}.</source>
        <translation>El cortacircuitos saltó {0:.0f} minutos antes, y su pausa dura {1:.0f}.</translation>
    </message>
    <message>
        <source>Entries are paused: equity fell {0:.2f}% under its peak, and the limit is {1}%.</source>
        <translation>Las entradas están en pausa: el patrimonio cayó un {0:.2f}% desde su máximo, y el límite es {1}%.</translation>
    </message>
    <message>
        <source>Open positions: {0}, of at most {1}.</source>
        <translation>Posiciones abiertas: {0}, de un máximo de {1}.</translation>
    </message>
    <message>
        <source>Entries this day: {0}, of at most {1}.</source>
        <translation>Entradas del día: {0}, de un máximo de {1}.</translation>
    </message>
    <message>
        <source>The lot is {0}, under the minimum of {1}.</source>
        <translation>El lote es {0}, inferior al mínimo de {1}.</translation>
    </message>
    <message>
        <source>An order of this kind cannot wait at {0} with the market at {1}.</source>
        <translation>Una orden de este tipo no puede esperar en {0} con el mercado en {1}.</translation>
    </message>
    <message>
        <source>A stop or target at {0} is not valid with the price at {1}.</source>
        <translation>Un stop u objetivo en {0} no es válido con el precio en {1}.</translation>
    </message>
    <message>
        <source>Its stop would lose {0}, and the account guard has room for less than {1}.</source>
        <translation>Su stop perdería {0}, y la guardia de cuenta tiene cabida para menos de {1}.</translation>
    </message>
    <message>
        <source>The account guard takes no entry without a stop.</source>
        <translation>La guardia de cuenta no acepta entradas sin stop.</translation>
    </message>
    <message>
        <source>The account guard has no room left for an entry.</source>
        <translation>La guardia de cuenta ya no tiene cabida para una entrada.</translation>
    </message>
    <message>
        <source>{0} d {1} h</source>
        <translation>{0} d {1} h</translation>
    </message>
    <message>
        <source>{0} h {1} min</source>
        <translation>{0} h {1} min</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0} min</translation>
    </message>
    <message>
        <source>Another program has been holding the workspace's database for too long.</source>
        <translation>Otro programa lleva demasiado tiempo ocupando la base de datos del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Close that program, or let it finish, and try again.</source>
        <translation>Cierre ese programa, o deje que termine, e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The workspace's database could not be opened.</source>
        <translation>No se pudo abrir la base de datos del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Check that you may read and write the file and its folder.</source>
        <translation>Compruebe que tiene permiso de lectura y escritura en el archivo y su carpeta.</translation>
    </message>
    <message>
        <source>The workspace's database could not be used: {0}.</source>
        <translation>No se pudo usar la base de datos del espacio de trabajo: {0}.</translation>
    </message>
    <message>
        <source>If another program has changed it, put a backup in its place.</source>
        <translation>Si otro programa la ha modificado, sustitúyala por una copia de seguridad.</translation>
    </message>
    <message>
        <source>The workspace's database is damaged or cut short. It has been left as it is.</source>
        <translation>La base de datos del espacio de trabajo está dañada o truncada. Se ha dejado como está.</translation>
    </message>
    <message>
        <source>Put a backup in its place, or move it away to start a new one; the files in the runs folder can then be added to the journal again.</source>
        <translation>Sustitúyala por una copia de seguridad, o muévala a otro lugar para empezar una nueva; después podrá volver a añadir al diario los archivos de la carpeta runs.</translation>
    </message>
    <message>
        <source>This file is not a Glassbox database, or its start is damaged. It has been left as it is.</source>
        <translation>Este archivo no es una base de datos de Glassbox, o su inicio está dañado. Se ha dejado como está.</translation>
    </message>
    <message>
        <source>Move it away, or choose another workspace folder.</source>
        <translation>Muévalo a otro lugar o elija otra carpeta de espacio de trabajo.</translation>
    </message>
    <message>
        <source>The disk is full or has failed. What was saved before is kept.</source>
        <translation>El disco está lleno o ha fallado. Lo guardado antes se conserva.</translation>
    </message>
    <message>
        <source>Make room on it and try again.</source>
        <translation>Libere espacio en él e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The workspace cannot be written to.</source>
        <translation>No se puede escribir en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Allow writing to its folder and files, or choose another workspace folder.</source>
        <translation>Permita la escritura en su carpeta y sus archivos, o elija otra carpeta de espacio de trabajo.</translation>
    </message>
    <message>
        <source>Qt's SQLite driver is not installed.</source>
        <translation>El controlador SQLite de Qt no está instalado.</translation>
    </message>
    <message>
        <source>Install it; on Debian and Ubuntu it is the package libqt6sql6-sqlite.</source>
        <translation>Instálelo; en Debian y Ubuntu es el paquete libqt6sql6-sqlite.</translation>
    </message>
    <message>
        <source>The workspace is from a newer Glassbox: its format is {0}, and this one knows up to {1}. It has been left as it is.</source>
        <translation>El espacio de trabajo es de un Glassbox más reciente: su formato es {0}, y este conoce hasta el {1}. Se ha dejado como está.</translation>
    </message>
    <message>
        <source>Update Glassbox, or choose another workspace folder.</source>
        <translation>Actualice Glassbox o elija otra carpeta de espacio de trabajo.</translation>
    </message>
    <message>
        <source>This file holds the last changes to a database that is no longer here.</source>
        <translation>Este archivo contiene los últimos cambios de una base de datos que ya no está aquí.</translation>
    </message>
    <message>
        <source>Put the database back, or move this file to where the database is now.</source>
        <translation>Devuelva la base de datos a su lugar, o mueva este archivo adonde esté ahora la base de datos.</translation>
    </message>
    <message>
        <source>The workspace is not a folder.</source>
        <translation>El espacio de trabajo no es una carpeta.</translation>
    </message>
    <message>
        <source>Name a folder, or one that is yet to be made.</source>
        <translation>Indique una carpeta, existente o por crear.</translation>
    </message>
    <message>
        <source>The trade is no longer in the journal: its run has been deleted.</source>
        <translation>La operación ya no está en el diario: su ejecución se ha eliminado.</translation>
    </message>
    <message>
        <source>Refresh the journal.</source>
        <translation>Actualice el diario.</translation>
    </message>
    <message>
        <source>GLASSBOX_AI_PROVIDER is {0}.</source>
        <translation>GLASSBOX_AI_PROVIDER es {0}.</translation>
    </message>
    <message>
        <source>Set it to anthropic or openai.</source>
        <translation>Asígnele anthropic u openai.</translation>
    </message>
    <message>
        <source>No API key is set.</source>
        <translation>No hay ninguna clave de API configurada.</translation>
    </message>
    <message>
        <source>Get one at platform.claude.com and enter it in the AI settings or as ANTHROPIC_API_KEY, or choose an OpenAI-compatible server, such as Ollama, which needs none.</source>
        <translation>Obtenga una en platform.claude.com e introdúzcala en los ajustes de IA o como ANTHROPIC_API_KEY, o elija un servidor compatible con OpenAI, como Ollama, que no la necesita.</translation>
    </message>
    <message>
        <source>The OpenAI-compatible server has no address.</source>
        <translation>El servidor compatible con OpenAI no tiene dirección.</translation>
    </message>
    <message>
        <source>Enter it in the AI settings or as GLASSBOX_AI_URL, such as http://localhost:11434/v1.</source>
        <translation>Introdúzcala en los ajustes de IA o como GLASSBOX_AI_URL, por ejemplo http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>Describe a strategy, or say what to look into.</source>
        <translation>Describa una estrategia o indique qué investigar.</translation>
    </message>
    <message>
        <source>The playbook is not JSON, so a change to it could not be checked.</source>
        <translation>El playbook no es JSON, así que no se podría comprobar un cambio en él.</translation>
    </message>
    <message>
        <source>Mend its syntax first.</source>
        <translation>Corrija antes su sintaxis.</translation>
    </message>
    <message>
        <source>Check its path.</source>
        <translation>Revise su ruta.</translation>
    </message>
    <message>
        <source>The reply has no &lt;playbook_update&gt;.</source>
        <translation>La respuesta no tiene &lt;playbook_update&gt;.</translation>
    </message>
    <message>
        <source>The reply's playbook cannot be used, so nothing was changed.</source>
        <translation>El playbook de la respuesta no se puede usar, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Ask for these to be mended:
{0}</source>
        <translation>Pida que se corrija lo siguiente:
{0}</translation>
    </message>
    <message>
        <source>Preparing the prompt…</source>
        <translation>Preparando el prompt…</translation>
    </message>
    <message>
        <source>Asking {0}…</source>
        <translation>Consultando a {0}…</translation>
    </message>
    <message>
        <source>Its playbook has errors. Asking for repair {0} of {1}…</source>
        <translation>Su playbook tiene errores. Pidiendo la corrección {0} de {1}…</translation>
    </message>
    <message>
        <source>Testing the proposal…</source>
        <translation>Probando la propuesta…</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>La respuesta está vacía.</translation>
    </message>
    <message>
        <source>Copy the whole of the other chat's answer.</source>
        <translation>Copie completa la respuesta del otro chat.</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Pegada</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>{0} · tokens in: {1}, out: {2} · {3:.1f} s</source>
        <translation>{0} · tokens de entrada: {1}, de salida: {2} · {3:.1f} s</translation>
    </message>
    <message>
        <source>It is armed on a REAL account.</source>
        <translation>Está activado en una cuenta REAL.</translation>
    </message>
    <message>
        <source>It is armed on an account that may be real.</source>
        <translation>Está activado en una cuenta que podría ser real.</translation>
    </message>
    <message>
        <source>The armed version is not the one that this proposal changed, so other differences would take over with it.</source>
        <translation>La versión activada no es la que modificó esta propuesta, así que con ella entrarían en vigor otras diferencias.</translation>
    </message>
    <message>
        <source>The live engine stopped before it took the new version.</source>
        <translation>El motor en vivo se detuvo antes de aceptar la nueva versión.</translation>
    </message>
    <message>
        <source>Arm it again.</source>
        <translation>Actívelo de nuevo.</translation>
    </message>
    <message>
        <source>That question tells of the period that is now withheld from the model.</source>
        <translation>Esa pregunta revela datos del período que ahora se oculta al modelo.</translation>
    </message>
    <message>
        <source>Ask it afresh, or choose the data that it was first asked on.</source>
        <translation>Formúlela de nuevo desde cero, o elija los datos con los que se hizo la primera vez.</translation>
    </message>
    <message>
        <source>to {0}</source>
        <translation>a {0}</translation>
    </message>
    <message>
        <source>in one order</source>
        <translation>en un orden</translation>
    </message>
    <message>
        <source>in another</source>
        <translation>en otro</translation>
    </message>
    <message>
        <source>That prompt is not stored.</source>
        <translation>Ese prompt no está guardado.</translation>
    </message>
    <message>
        <source>The chat may have been cleared in another window.</source>
        <translation>Puede que el chat se haya borrado en otra ventana.</translation>
    </message>
    <message>
        <source>Not tested. {0}</source>
        <translation>Sin probar. {0}</translation>
    </message>
    <message>
        <source>No difference: the results are the same on both periods.</source>
        <translation>Sin diferencia: los resultados son los mismos en ambos períodos.</translation>
    </message>
    <message>
        <source>Too few trades to tell: {0} on the seen period and {1} on the withheld one, where {2} in each are the least that mean anything.</source>
        <translation>Muy pocas operaciones para saberlo: {0} en el período visto y {1} en el oculto, cuando hacen falta al menos {2} en cada uno para que signifiquen algo.</translation>
    </message>
    <message>
        <source>No gain on the seen period ({0}). On the withheld one it comes to {1}.</source>
        <translation>Sin mejora en el período visto ({0}). En el oculto el resultado es {1}.</translation>
    </message>
    <message>
        <source>The gain does not carry over: {0} on the seen period, but {1} on the withheld one. It may only fit the past.</source>
        <translation>La mejora no se mantiene: {0} en el período visto, pero {1} en el oculto. Puede que solo se ajuste al pasado.</translation>
    </message>
    <message>
        <source>The gain carries over: {0} on the seen period and {1} on the withheld one. That is one test, not a promise.</source>
        <translation>La mejora se mantiene: {0} en el período visto y {1} en el oculto. Es una sola prueba, no una promesa.</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} a {1}</translation>
    </message>
    <message>
        <source>It still loses money there.</source>
        <translation>Ahí sigue perdiendo dinero.</translation>
    </message>
    <message>
        <source>These prices are synthetic, so this says nothing of a real market.</source>
        <translation>Estos precios son sintéticos, así que esto no dice nada de un mercado real.</translation>
    </message>
    <message>
        <source>Drawdown</source>
        <translation>Drawdown</translation>
    </message>
    <message>
        <source>Largest loss</source>
        <translation>Mayor pérdida</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{0} en {1}</translation>
    </message>
    <message>
        <source>risk.{0} is loosened from {1} to {2}.</source>
        <translation>risk.{0} se relaja de {1} a {2}.</translation>
    </message>
    <message>
        <source>The id changes from {0} to {1}.</source>
        <translation>El id cambia de {0} a {1}.</translation>
    </message>
    <message>
        <source>The symbols change from {0} to {1}.</source>
        <translation>Los símbolos cambian de {0} a {1}.</translation>
    </message>
    <message>
        <source>The autonomy changes from {0} to {1}.</source>
        <translation>La autonomía cambia de {0} a {1}.</translation>
    </message>
    <message>
        <source>The phase {0} is added.</source>
        <translation>Se añade la fase {0}.</translation>
    </message>
    <message>
        <source>The phase {0} is removed.</source>
        <translation>Se elimina la fase {0}.</translation>
    </message>
    <message>
        <source>There is a new direction: a {0}, of {1}.</source>
        <translation>Hay una nueva dirección: una orden {0}, de {1}.</translation>
    </message>
    <message>
        <source>The {0} may get larger: what {1} depends on changes.</source>
        <translation>La orden {0} puede aumentar de tamaño: cambia aquello de lo que depende {1}.</translation>
    </message>
    <message>
        <source>The {0} may get larger: {1} becomes {2}.</source>
        <translation>La orden {0} puede aumentar de tamaño: {1} pasa a ser {2}.</translation>
    </message>
    <message>
        <source>The {0} is left without a stop that follows the market.</source>
        <translation>La orden {0} se queda sin un stop que siga al mercado.</translation>
    </message>
    <message>
        <source>The phase {0} no longer sets a stop.</source>
        <translation>La fase {0} ya no fija un stop.</translation>
    </message>
    <message>
        <source>From the chat: {0}</source>
        <translation>Del chat: {0}</translation>
    </message>
    <message>
        <source>From the chat: {0} changes</source>
        <translation>Del chat: {0} cambios</translation>
    </message>
    <message>
        <source>There was no price data to test it on.</source>
        <translation>No había datos de precios con los que hacer la prueba.</translation>
    </message>
    <message>
        <source>The playbook has changed since this was proposed, so nothing was overwritten.</source>
        <translation>El playbook ha cambiado desde que se propuso esto, así que no se sobrescribió nada.</translation>
    </message>
    <message>
        <source>Ask again, for a proposal on its present text.</source>
        <translation>Pregunte de nuevo para obtener una propuesta sobre su texto actual.</translation>
    </message>
    <message>
        <source>Accept these in the chat panel or with --accept-guarded, or ask for one without them.</source>
        <translation>Acéptelos en el panel de chat o con --accept-guarded, o pida una propuesta sin ellos.</translation>
    </message>
    <message>
        <source>Built in the chat</source>
        <translation>Creado en el chat</translation>
    </message>
    <message>
        <source>Before the chat's change</source>
        <translation>Antes del cambio del chat</translation>
    </message>
    <message>
        <source>This playbook is not in the library.</source>
        <translation>Este playbook no está en la biblioteca.</translation>
    </message>
    <message>
        <source>Open it in Design, and ask there.</source>
        <translation>Ábralo en Diseño y pregunte allí.</translation>
    </message>
    <message>
        <source>This trade's rules cannot be worked out, as its run does not reproduce.</source>
        <translation>No se pueden determinar las reglas de esta operación, porque su ejecución no se reproduce igual.</translation>
    </message>
    <message>
        <source>Run the playbook again, and ask about a trade of that run.</source>
        <translation>Vuelva a ejecutar el playbook y pregunte por una operación de esa ejecución.</translation>
    </message>
    <message>
        <source>The period has too few bars to withhold a part of it.</source>
        <translation>El período tiene muy pocas barras para ocultar una parte.</translation>
    </message>
    <message>
        <source>Choose more data, or a longer period.</source>
        <translation>Elija más datos o un período más largo.</translation>
    </message>
    <message>
        <source>This trade is in the period that is withheld from the model ({0}).</source>
        <translation>Esta operación está en el período que se oculta al modelo ({0}).</translation>
    </message>
    <message>
        <source>Ask about an earlier one, or allow the withheld period to start after it.</source>
        <translation>Pregunte por una anterior, o permita que el período reservado empiece después de ella.</translation>
    </message>
    <message>
        <source>The &lt;playbook_update&gt; tag is not closed.</source>
        <translation>La etiqueta &lt;playbook_update&gt; no está cerrada.</translation>
    </message>
    <message>
        <source>The reply has more than one &lt;playbook_update&gt;.</source>
        <translation>La respuesta tiene más de un &lt;playbook_update&gt;.</translation>
    </message>
    <message>
        <source>{0} names no symbol, and is taken to be the playbook's {1}; --symbol sets another.</source>
        <translation>{0} no indica ningún símbolo, y se supone que es el del playbook, {1}; --symbol fija otro.</translation>
    </message>
    <message>
        <source>{0} is read as {1}, though its name says {2}.</source>
        <translation>{0} se lee como {1}, aunque su nombre indica {2}.</translation>
    </message>
    <message>
        <source>--digits cannot be {0}.</source>
        <translation>--digits no puede ser {0}.</translation>
    </message>
    <message>
        <source>Use a whole number from 0 to {0}.</source>
        <translation>Use un número entero de 0 a {0}.</translation>
    </message>
    <message>
        <source>--contract-size cannot be {0}.</source>
        <translation>--contract-size no puede ser {0}.</translation>
    </message>
    <message>
        <source>Give the units in one lot, such as 100000.</source>
        <translation>Indique las unidades de un lote, como 100000.</translation>
    </message>
    <message>
        <source>A setting is given for {0}, which is not among the data.</source>
        <translation>Se indica un ajuste para {0}, que no está entre los datos.</translation>
    </message>
    <message>
        <source>One contract size is given for several symbols.</source>
        <translation>Se indica un solo tamaño de contrato para varios símbolos.</translation>
    </message>
    <message>
        <source>Name the symbol, as in --contract-size {0}=100.</source>
        <translation>Indique el símbolo, como en --contract-size {0}=100.</translation>
    </message>
    <message>
        <source>The demo market has its own feed clock and digits.</source>
        <translation>El mercado de demostración tiene su propio reloj de los datos y sus propios dígitos.</translation>
    </message>
    <message>
        <source>Leave out --tz and --digits.</source>
        <translation>Omita --tz y --digits.</translation>
    </message>
    <message>
        <source>The demo market has no {0}.</source>
        <translation>El mercado de demostración no tiene {0}.</translation>
    </message>
    <message>
        <source>Choose one of {0} with --symbol, or give a file with --data.</source>
        <translation>Elija uno de {0} con --symbol, o indique un archivo con --data.</translation>
    </message>
    <message>
        <source>Both files and the demo market are chosen.</source>
        <translation>Se han elegido a la vez archivos y el mercado de demostración.</translation>
    </message>
    <message>
        <source>Give either a file with --data, or --demo.</source>
        <translation>Indique un archivo con --data, o bien --demo.</translation>
    </message>
    <message>
        <source>It is not known which currencies this file converts.</source>
        <translation>No se sabe qué divisas convierte este archivo.</translation>
    </message>
    <message>
        <source>Name the pair, as in --rate-data USDJPY=FILE.</source>
        <translation>Indique el par, como en --rate-data USDJPY=FILE.</translation>
    </message>
    <message>
        <source>This draft is from a newer Glassbox, so it is left as it is.</source>
        <translation>Este borrador es de un Glassbox más reciente, así que se deja como está.</translation>
    </message>
    <message>
        <source>Update Glassbox to go on with it.</source>
        <translation>Actualice Glassbox para continuar con él.</translation>
    </message>
    <message>
        <source>This draft cannot be read, so it is left as it is.</source>
        <translation>Este borrador no se puede leer, así que se deja como está.</translation>
    </message>
    <message>
        <source>Take what you need from it with a text editor, and delete it.</source>
        <translation>Copie lo que necesite con un editor de texto y elimínelo.</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Tal como se abrió</translation>
    </message>
    <message>
        <source>{0} Left out, it is {1}.</source>
        <translation>{0} Si se omite, es {1}.</translation>
    </message>
    <message>
        <source>A rulebook: it trades by itself, or gates a playbook.</source>
        <translation>Un reglamento: opera por sí solo o sirve de filtro de riesgo a un playbook.</translation>
    </message>
    <message>
        <source>The file could not be written: {0}.</source>
        <translation>No se pudo escribir el archivo: {0}.</translation>
    </message>
    <message>
        <source>Check that its folder exists and has room, and that no other program holds it open.</source>
        <translation>Compruebe que su carpeta exista y tenga espacio, y que ningún otro programa lo tenga abierto.</translation>
    </message>
    <message>
        <source>This history file is damaged or cut short.</source>
        <translation>Este archivo de historial está dañado o truncado.</translation>
    </message>
    <message>
        <source>Delete the symbol's history, and import its files again.</source>
        <translation>Elimine el historial del símbolo y vuelva a importar sus archivos.</translation>
    </message>
    <message>
        <source>The file could not be read: {0}.</source>
        <translation>No se pudo leer el archivo: {0}.</translation>
    </message>
    <message>
        <source>If this history was deleted, import it again or choose other data.</source>
        <translation>Si se eliminó este historial, impórtelo de nuevo o elija otros datos.</translation>
    </message>
    <message>
        <source>This history was saved by a newer Glassbox, in format {0}; this one reads up to {1}.</source>
        <translation>Este historial lo guardó un Glassbox más reciente, en formato {0}; este lee hasta el {1}.</translation>
    </message>
    <message>
        <source>Update Glassbox. The file was left as it is.</source>
        <translation>Actualice Glassbox. El archivo quedó intacto.</translation>
    </message>
    <message>
        <source>The history could not be written: {0}.</source>
        <translation>No se pudo escribir el historial: {0}.</translation>
    </message>
    <message>
        <source>Check that the workspace has room, and that you may write to it.</source>
        <translation>Compruebe que el espacio de trabajo tiene sitio y que puede escribir en él.</translation>
    </message>
    <message>
        <source>Check that the workspace has room, that you may write to it, and that no other program holds the file open.</source>
        <translation>Compruebe que el espacio de trabajo tiene sitio, que puede escribir en él y que ningún otro programa tiene abierto el archivo.</translation>
    </message>
    <message>
        <source>Gaps, besides weekends and daily breaks</source>
        <translation>Huecos, aparte de fines de semana y pausas diarias</translation>
    </message>
    <message>
        <source>Duplicates, left out</source>
        <translation>Duplicados, omitidos</translation>
    </message>
    <message>
        <source>Times with two sets of values</source>
        <translation>Horas con dos conjuntos de valores</translation>
    </message>
    <message>
        <source>Rows out of order, put in place</source>
        <translation>Filas desordenadas, reordenadas</translation>
    </message>
    <message>
        <source>Impossible prices</source>
        <translation>Precios imposibles</translation>
    </message>
    <message>
        <source>Opens or closes outside their bar, kept</source>
        <translation>Aperturas o cierres fuera de su barra, conservados</translation>
    </message>
    <message>
        <source>Spikes, kept</source>
        <translation>Picos, conservados</translation>
    </message>
    <message>
        <source>Unreadable rows, left out</source>
        <translation>Filas ilegibles, omitidas</translation>
    </message>
    <message>
        <source>Rows without prices, left out</source>
        <translation>Filas sin precios, omitidas</translation>
    </message>
    <message>
        <source>Flat bars without volume, kept</source>
        <translation>Barras planas sin volumen, conservadas</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>{0} ticks</source>
        <translation>{0} ticks</translation>
    </message>
    <message>
        <source>{0} bars</source>
        <translation>{0} barras</translation>
    </message>
    <message>
        <source>{0}, as given</source>
        <translation>{0}, según lo indicado</translation>
    </message>
    <message>
        <source>{0}, from the file</source>
        <translation>{0}, según el archivo</translation>
    </message>
    <message>
        <source>{0}, the vendor's</source>
        <translation>{0}, del proveedor</translation>
    </message>
    <message>
        <source>{0}, by the weekends</source>
        <translation>{0}, según los fines de semana</translation>
    </message>
    <message>
        <source>{0}, assumed</source>
        <translation>{0}, supuesto</translation>
    </message>
    <message>
        <source>These are {0} bars, but the history of {1} is in {2}.</source>
        <translation>Estas barras son de {0}, pero el historial de {1} está en {2}.</translation>
    </message>
    <message>
        <source>Keep them apart, as with --symbol {0}.{1}, or delete that history first.</source>
        <translation>Guárdelas aparte, por ejemplo con --symbol {0}.{1}, o elimine antes ese historial.</translation>
    </message>
    <message>
        <source>The history would have more bars than the limit of {0}.</source>
        <translation>El historial superaría el límite de {0} barras.</translation>
    </message>
    <message>
        <source>The bars fall between those that are stored for the same period.</source>
        <translation>Las barras caen entre las ya guardadas para el mismo período.</translation>
    </message>
    <message>
        <source>Check --tz, or keep the two sources apart with another --symbol.</source>
        <translation>Revise --tz, o separe las dos fuentes con otro --symbol.</translation>
    </message>
    <message>
        <source>The history of {0} is on the clock {1}, but this file seems to be on {2}.</source>
        <translation>El historial de {0} usa el reloj {1}, pero este archivo parece usar {2}.</translation>
    </message>
    <message>
        <source>Give the file's clock with --tz.</source>
        <translation>Indique el reloj del archivo con --tz.</translation>
    </message>
    <message>
        <source>The file was read on the clock {0}. The history's days still start on {1}.</source>
        <translation>El archivo se leyó con el reloj {0}. Los días del historial siguen empezando según {1}.</translation>
    </message>
    <message>
        <source>The file has {0} digits and the history {1}. The more are kept, and spreads converted to keep their cost. If both are from one broker, give --digits.</source>
        <translation>El archivo tiene {0} dígitos y el historial {1}. Se conserva el número mayor, y los spreads se convierten para mantener su costo. Si ambos son del mismo bróker, indique --digits.</translation>
    </message>
    <message>
        <source>The file's last bar, at {0}, is unfinished; the stored one was kept.</source>
        <translation>La última barra del archivo, de {0}, está incompleta; se conservó la guardada.</translation>
    </message>
    <message>
        <source>{0}: stored {1}; the file has {2}.</source>
        <translation>{0}: guardado {1}; el archivo tiene {2}.</translation>
    </message>
    <message>
        <source>{0} has no contract size, which a backtest needs. Give --contract-size, or set it in the data manager.</source>
        <translation>{0} no tiene tamaño de contrato, necesario para un backtest. Indique --contract-size, o defínalo en el gestor de datos.</translation>
    </message>
    <message>
        <source>{0} new</source>
        <translation>{0} nuevas</translation>
    </message>
    <message>
        <source>{0} stored already</source>
        <translation>{0} ya guardadas</translation>
    </message>
    <message>
        <source>{0} completed</source>
        <translation>{0} completadas</translation>
    </message>
    <message>
        <source>{0} in conflict</source>
        <translation>{0} en conflicto</translation>
    </message>
    <message>
        <source>Bars of {0}: {1}.</source>
        <translation>Barras de {0}: {1}.</translation>
    </message>
    <message>
        <source>Another program is changing the history.</source>
        <translation>Otro programa está modificando el historial.</translation>
    </message>
    <message>
        <source>The history's folder cannot be written to.</source>
        <translation>No se puede escribir en la carpeta del historial.</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>Reintente cuando haya terminado.</translation>
    </message>
    <message>
        <source>The file's name does not tell its symbol.</source>
        <translation>El nombre del archivo no indica su símbolo.</translation>
    </message>
    <message>
        <source>Give it with --symbol.</source>
        <translation>Indíquelo con --symbol.</translation>
    </message>
    <message>
        <source>Bars of {0} are stored with other values ({1} in all), so nothing was imported.</source>
        <translation>Hay barras de {0} guardadas con otros valores ({1} en total), así que no se importó nada.</translation>
    </message>
    <message>
        <source>Give --on-conflict keep for the stored bars, or replace for the file's.</source>
        <translation>Indique --on-conflict keep para quedarse con las barras guardadas, o replace para las del archivo.</translation>
    </message>
    <message>
        <source>So many suggest another broker or a wrong --tz.</source>
        <translation>Que sean tantas sugiere otro bróker o un --tz erróneo.</translation>
    </message>
    <message>
        <source>The contract size must be above zero.</source>
        <translation>El tamaño de contrato debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>A pip must be from 0 to a million.</source>
        <translation>Un pip debe estar entre 0 y un millón.</translation>
    </message>
    <message>
        <source>The lot step must be above zero.</source>
        <translation>El paso de lote debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>The least lot must be at least one step.</source>
        <translation>El lote mínimo debe ser de al menos un paso.</translation>
    </message>
    <message>
        <source>The stops level must be from 0 to a billion points.</source>
        <translation>El nivel de stops debe estar entre 0 y mil millones de puntos.</translation>
    </message>
    <message>
        <source>A currency is three capitals, such as USD.</source>
        <translation>Una divisa se escribe con tres mayúsculas, como USD.</translation>
    </message>
    <message>
        <source>The triple swap needs a day of the week.</source>
        <translation>El swap triple necesita un día de la semana.</translation>
    </message>
    <message>
        <source>There is no imported history of {0}.</source>
        <translation>No hay historial importado de {0}.</translation>
    </message>
    <message>
        <source>Check the workspace.</source>
        <translation>Revise el espacio de trabajo.</translation>
    </message>
    <message>
        <source>The feed clock of {0} was taken to be {1} when it was imported. If it is another, delete the history and import it with --tz.</source>
        <translation>Al importar {0} se supuso que el reloj de los datos era {1}. Si es otro, elimine el historial e impórtelo con --tz.</translation>
    </message>
    <message>
        <source>The history of {0} has a hole of more than five days ({1} in all); the first is from {2} to {3}.</source>
        <translation>El historial de {0} tiene un hueco de más de cinco días ({1} en total); el primero va de {2} a {3}.</translation>
    </message>
    <message>
        <source>Part of the history of {0} has no spread, so those bars trade for free. Give --spread or --min-spread.</source>
        <translation>Parte del historial de {0} no tiene spread, así que en esas barras se opera gratis. Indique --spread o --min-spread.</translation>
    </message>
    <message>
        <source>No price data is chosen, and none has been imported.</source>
        <translation>No se han elegido datos de precios, ni hay ninguno importado.</translation>
    </message>
    <message>
        <source>Give a file with --data, or --demo.</source>
        <translation>Indique un archivo con --data, o use --demo.</translation>
    </message>
    <message>
        <source>More than one imported history could be meant: {0}.</source>
        <translation>Podría tratarse de más de un historial importado: {0}.</translation>
    </message>
    <message>
        <source>Choose one with --symbol.</source>
        <translation>Elija uno con --symbol.</translation>
    </message>
    <message>
        <source>There is no imported history of {0}, so it is not traded.</source>
        <translation>No hay historial importado de {0}, así que no se opera.</translation>
    </message>
    <message>
        <source>Imported history cannot be joined to another file of its symbol.</source>
        <translation>Un historial importado no se puede unir a otro archivo de su símbolo.</translation>
    </message>
    <message>
        <source>Import that file too.</source>
        <translation>Importe también ese archivo.</translation>
    </message>
    <message>
        <source>How to read {0} was settled when it was imported.</source>
        <translation>Cómo leer {0} quedó definido al importarlo.</translation>
    </message>
    <message>
        <source>Leave out --digits, --columns, --date-order, --stamps, --times and --bad-rows.</source>
        <translation>Omita --digits, --columns, --date-order, --stamps, --times y --bad-rows.</translation>
    </message>
    <message>
        <source>This is the imported history of {0}, not of {1}.</source>
        <translation>Este es el historial importado de {0}, no de {1}.</translation>
    </message>
    <message>
        <source>Leave out --symbol.</source>
        <translation>Omita --symbol.</translation>
    </message>
    <message>
        <source>Imported {0}</source>
        <translation>{0} importado</translation>
    </message>
    <message>
        <source>{0} was imported on the clock {1}, so --tz {2} does not move its bars; it only sets where days start.</source>
        <translation>{0} se importó con el reloj {1}, así que --tz {2} no mueve sus barras; solo fija dónde empiezan los días.</translation>
    </message>
    <message>
        <source>{0} · {1} to {2} UTC · {3} bars of {4} · starting with {5} {6}</source>
        <translation>{0} · de {1} a {2} UTC · {3} barras de {4} · empezando con {5} {6}</translation>
    </message>
    <message>
        <source>Glassbox backtest</source>
        <translation>Backtest de Glassbox</translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation>Esta ejecución no hizo operaciones.</translation>
    </message>
    <message>
        <source>Warnings, listed below: {0}</source>
        <translation>Advertencias, listadas abajo: {0}</translation>
    </message>
    <message>
        <source>Net profit, {0}</source>
        <translation>Beneficio neto, {0}</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Rentabilidad</translation>
    </message>
    <message>
        <source>Entry (UTC)</source>
        <translation>Entrada (UTC)</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Exit (UTC)</source>
        <translation>Salida (UTC)</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Beneficio</translation>
    </message>
    <message>
        <source>Trades left out here: {0}</source>
        <translation>Operaciones omitidas aquí: {0}</translation>
    </message>
    <message>
        <source>The first and last {0} of {1} trades are listed. Every figure counts them all, and the CSV export has them all.</source>
        <translation>Se listan las primeras y las últimas {0} de {1} operaciones. Cada cifra las cuenta todas, y la exportación CSV las incluye todas.</translation>
    </message>
    <message>
        <source>Changed from {0} UTC:</source>
        <translation>Cambios desde {0} UTC:</translation>
    </message>
    <message>
        <source>The rulebook</source>
        <translation>El reglamento</translation>
    </message>
    <message>
        <source>{0}: backtest report</source>
        <translation>{0}: informe de backtest</translation>
    </message>
    <message>
        <source>Made by Glassbox {0}. A backtest is a simulation, and promises nothing about real trading. Times are UTC.</source>
        <translation>Generado por Glassbox {0}. Un backtest es una simulación y no promete nada sobre el trading real. Las horas son UTC.</translation>
    </message>
    <message>
        <source>The circuit breaker trips after {0} losses in a row.</source>
        <translation>El cortacircuitos salta tras {0} pérdidas seguidas.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Largest lot {0}; trades a day {1}; open positions {2}; drawdown {3}%.</source>
        <translation>Lote máximo {0}; operaciones al día {1}; posiciones abiertas {2}; drawdown {3}%.</translation>
    </message>
    <message>
        <source>decides on {0}</source>
        <translation>decide en {0}</translation>
    </message>
    <message>
        <source>the first phase</source>
        <translation>la primera fase</translation>
    </message>
    <message>
        <source>then</source>
        <translation>entonces</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>A {0}</translation>
    </message>
    <message>
        <source>Manage once: {0}</source>
        <translation>Gestionar una vez: {0}</translation>
    </message>
    <message>
        <source>Manage: {0}</source>
        <translation>Gestionar: {0}</translation>
    </message>
    <message>
        <source>Hold: {0}</source>
        <translation>Mantener: {0}</translation>
    </message>
    <message>
        <source>after {0} bars of {1}</source>
        <translation>tras {0} barras de {1}</translation>
    </message>
    <message>
        <source>when the trade has closed</source>
        <translation>cuando la operación se haya cerrado</translation>
    </message>
    <message>
        <source>when</source>
        <translation>cuando</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>all of</source>
        <translation>todas de</translation>
    </message>
    <message>
        <source>any of</source>
        <translation>alguna de</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>límite</translation>
    </message>
    <message>
        <source>stop order</source>
        <translation>orden stop</translation>
    </message>
    <message>
        <source>stop loss</source>
        <translation>stop loss</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>lot</source>
        <translation>lote</translation>
    </message>
    <message>
        <source>risk %</source>
        <translation>riesgo %</translation>
    </message>
    <message>
        <source>for {0} bars of {1}</source>
        <translation>durante {0} barras de {1}</translation>
    </message>
    <message>
        <source>log “{0}”</source>
        <translation>registrar “{0}”</translation>
    </message>
    <message>
        <source>Close the trade</source>
        <translation>Cerrar la operación</translation>
    </message>
    <message>
        <source>move the stop to</source>
        <translation>mover el stop a</translation>
    </message>
    <message>
        <source>move the target to</source>
        <translation>mover el objetivo a</translation>
    </message>
    <message>
        <source>trail the stop by</source>
        <translation>arrastrar el stop a una distancia de</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>en pasos de</translation>
    </message>
    <message>
        <source>close {0}% of it</source>
        <translation>cerrar el {0}%</translation>
    </message>
    <message>
        <source>The playbook's rules</source>
        <translation>Las reglas del playbook</translation>
    </message>
    <message>
        <source>{0} ({1} R)</source>
        <translation>{0} ({1} R)</translation>
    </message>
    <message>
        <source>Each arrow is an entry: up for a buy, down for a sell, and filled for a win.</source>
        <translation>Cada flecha es una entrada: hacia arriba si es compra, hacia abajo si es venta, y rellena si ganó.</translation>
    </message>
    <message>
        <source>Of {0} trades, the {1} with the largest profit or loss are marked.</source>
        <translation>De {0} operaciones, se marcan las {1} de mayor beneficio o pérdida.</translation>
    </message>
    <message>
        <source>Price of {0}</source>
        <translation>Precio de {0}</translation>
    </message>
    <message>
        <source>Best trades</source>
        <translation>Mejores operaciones</translation>
    </message>
    <message>
        <source>Worst trades</source>
        <translation>Peores operaciones</translation>
    </message>
    <message>
        <source>The arrow is the entry and the dot the mean exit. The boxes reach to the first stop and target.</source>
        <translation>La flecha es la entrada y el punto, la salida media. Los recuadros llegan hasta el stop y el objetivo iniciales.</translation>
    </message>
    <message>
        <source>Results in {0}</source>
        <translation>Resultados en {0}</translation>
    </message>
    <message>
        <source>Won, lost, even</source>
        <translation>Ganadas, perdidas, neutras</translation>
    </message>
    <message>
        <source>Gross profit</source>
        <translation>Beneficio bruto</translation>
    </message>
    <message>
        <source>Gross loss</source>
        <translation>Pérdida bruta</translation>
    </message>
    <message>
        <source>Largest win</source>
        <translation>Mayor ganancia</translation>
    </message>
    <message>
        <source>Most losses in a row</source>
        <translation>Máx. de pérdidas seguidas</translation>
    </message>
    <message>
        <source>Average time held</source>
        <translation>Duración media</translation>
    </message>
    <message>
        <source>Costs, already counted</source>
        <translation>Costos, ya incluidos</translation>
    </message>
    <message>
        <source>Slippage</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Commission</source>
        <translation>Comisión</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>Línea {0}: {1}</translation>
    </message>
    <message>
        <source>Exits blocked</source>
        <translation>Salidas bloqueadas</translation>
    </message>
    <message>
        <source>{0} of {1} ({2})</source>
        <translation>{0} de {1} ({2})</translation>
    </message>
    <message>
        <source>True while in a position</source>
        <translation>Verdadera con posición abierta</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Racha más larga</translation>
    </message>
    <message>
        <source>Times expired</source>
        <translation>Veces que venció</translation>
    </message>
    <message>
        <source>Net profit with it</source>
        <translation>Beneficio neto con ella</translation>
    </message>
    <message>
        <source>Net profit without it</source>
        <translation>Beneficio neto sin ella</translation>
    </message>
    <message>
        <source>Warnings about the playbook</source>
        <translation>Advertencias sobre el playbook</translation>
    </message>
    <message>
        <source>Warnings about the rulebook</source>
        <translation>Advertencias sobre el reglamento</translation>
    </message>
    <message>
        <source>Holding, over all rules</source>
        <translation>Mantenimiento, con todas las reglas</translation>
    </message>
    <message>
        <source>By symbol</source>
        <translation>Por símbolo</translation>
    </message>
    <message>
        <source>By entry phase</source>
        <translation>Por fase de entrada</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>Por modelo</translation>
    </message>
    <message>
        <source>By direction</source>
        <translation>Por dirección</translation>
    </message>
    <message>
        <source>By exit</source>
        <translation>Por salida</translation>
    </message>
    <message>
        <source>By the session of the order</source>
        <translation>Por sesión de la orden</translation>
    </message>
    <message>
        <source>By session (UTC)</source>
        <translation>Por sesión (UTC)</translation>
    </message>
    <message>
        <source>By weekday (UTC)</source>
        <translation>Por día de la semana (UTC)</translation>
    </message>
    <message>
        <source>Monthly returns</source>
        <translation>Rentabilidad mensual</translation>
    </message>
    <message>
        <source>R is measured from a trade's first stop, and no trade had one.</source>
        <translation>R se mide desde el primer stop de una operación, y ninguna lo tuvo.</translation>
    </message>
    <message>
        <source>Trades around {0} R: {1}</source>
        <translation>Operaciones en torno a {0} R: {1}</translation>
    </message>
    <message>
        <source>Trades by R multiple</source>
        <translation>Operaciones por múltiplo de R</translation>
    </message>
    <message>
        <source>Left out for having no stop: {0}.</source>
        <translation>Omitidas por no tener stop: {0}.</translation>
    </message>
    <message>
        <source>Equity in {0}</source>
        <translation>Patrimonio en {0}</translation>
    </message>
    <message>
        <source>Drawdown from the peak</source>
        <translation>Drawdown desde el máximo</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Returns by month and year</source>
        <translation>Rentabilidad por mes y año</translation>
    </message>
    <message>
        <source>The change in equity, open trades included, between the ends of months on the data's clock.</source>
        <translation>La variación del patrimonio, incluidas las operaciones abiertas, entre fines de mes según el reloj de los datos.</translation>
    </message>
    <message>
        <source>The connection's settings are from a newer Glassbox.</source>
        <translation>Los ajustes de la conexión son de un Glassbox más reciente.</translation>
    </message>
    <message>
        <source>Use that version.</source>
        <translation>Use esa versión.</translation>
    </message>
    <message>
        <source>Those are not two different ports.</source>
        <translation>No son dos puertos distintos.</translation>
    </message>
    <message>
        <source>Give each a number from 1 to 65535.</source>
        <translation>Dé a cada uno un número de 1 a 65535.</translation>
    </message>
    <message>
        <source>A token has {0} to {1} characters.</source>
        <translation>Un token tiene de {0} a {1} caracteres.</translation>
    </message>
    <message>
        <source>Have one made, or enter the Expert Advisor's.</source>
        <translation>Genere uno, o introduzca el del Asesor Experto.</translation>
    </message>
    <message>
        <source>Go through the connection guide.</source>
        <translation>Siga la guía de conexión.</translation>
    </message>
    <message>
        <source>There is no recorded day {0}.</source>
        <translation>No hay grabación del día {0}.</translation>
    </message>
    <message>
        <source>This is a recording of paper trading.</source>
        <translation>Esta es una grabación de trading simulado.</translation>
    </message>
    <message>
        <source>This is a recording of live trading, with the broker's own answers; those of a signal_only playbook are on paper.</source>
        <translation>Esta es una grabación de trading en vivo, con las respuestas del propio bróker; las de un playbook signal_only son simuladas.</translation>
    </message>
    <message>
        <source>This is not the data folder of a MetaTrader 5 terminal, which holds MQL5.</source>
        <translation>Esta no es la carpeta de datos de un terminal MetaTrader 5, que contiene MQL5.</translation>
    </message>
    <message>
        <source>In MetaTrader, File &gt; Open Data Folder shows it.</source>
        <translation>En MetaTrader, se ve con Archivo &gt; Abrir carpeta de datos.</translation>
    </message>
    <message>
        <source>This is not a 64-bit Windows build of libzmq.</source>
        <translation>Esta no es una compilación de libzmq para Windows de 64 bits.</translation>
    </message>
    <message>
        <source>Choose the DLL of an x64 release of libzmq 4.</source>
        <translation>Elija la DLL de una versión x64 de libzmq 4.</translation>
    </message>
    <message>
        <source>The kill switch's file could not be made.</source>
        <translation>No se pudo crear el archivo de la parada de emergencia.</translation>
    </message>
    <message>
        <source>The kill switch's file could not be removed.</source>
        <translation>No se pudo eliminar el archivo de la parada de emergencia.</translation>
    </message>
    <message>
        <source>Turn Algo Trading off in MetaTrader, and close the positions there.</source>
        <translation>Desactive el Trading algorítmico en MetaTrader y cierre allí las posiciones.</translation>
    </message>
    <message>
        <source>Allow writing to its folder.</source>
        <translation>Permita escribir en su carpeta.</translation>
    </message>
    <message>
        <source>The kill switch is on, but nothing has been closed.</source>
        <translation>La parada de emergencia está activada, pero no se ha cerrado nada.</translation>
    </message>
    <message>
        <source>Close the positions in MetaTrader.</source>
        <translation>Cierre las posiciones en MetaTrader.</translation>
    </message>
    <message>
        <source>Trades are being kept until the journal can take them.</source>
        <translation>Las operaciones se conservan hasta que el diario pueda recibirlas.</translation>
    </message>
    <message>
        <source>A live engine is already running in this workspace.</source>
        <translation>Ya hay un motor en vivo en marcha en este espacio de trabajo.</translation>
    </message>
    <message>
        <source>Use that one, stop it, or choose another workspace folder.</source>
        <translation>Use ese, deténgalo o elija otra carpeta de espacio de trabajo.</translation>
    </message>
    <message>
        <source>Allow writing to it, or choose another workspace folder.</source>
        <translation>Permita escribir en ella, o elija otra carpeta de espacio de trabajo.</translation>
    </message>
    <message>
        <source>{0} is not a sum to lose.</source>
        <translation>{0} no es un importe de pérdida.</translation>
    </message>
    <message>
        <source>Write it like 5000, with no commas, or like 5%.</source>
        <translation>Escríbalo como 5000, sin comas, o como 5%.</translation>
    </message>
    <message>
        <source>{0} is not a time of day.</source>
        <translation>{0} no es una hora del día.</translation>
    </message>
    <message>
        <source>Write it like 17:00.</source>
        <translation>Escríbala como 17:00.</translation>
    </message>
    <message>
        <source>A total loss limit either trails or does not.</source>
        <translation>Un límite de pérdida total es dinámico o no lo es.</translation>
    </message>
    <message>
        <source>Give only one of --total-loss and --trailing-loss.</source>
        <translation>Indique --total-loss o --trailing-loss, pero no ambos.</translation>
    </message>
    <message>
        <source>The rulebook's changes are not in time order.</source>
        <translation>Los cambios del reglamento no están en orden cronológico.</translation>
    </message>
    <message>
        <source>This run cannot take new rules.</source>
        <translation>Esta ejecución no admite reglas nuevas.</translation>
    </message>
    <message>
        <source>Run a backtest under the rulebook.</source>
        <translation>Ejecute un backtest con el reglamento.</translation>
    </message>
    <message>
        <source>The run has no tick left for the new rules.</source>
        <translation>A la ejecución no le queda ningún tick para las reglas nuevas.</translation>
    </message>
    <message>
        <source>Step back, or run it again.</source>
        <translation>Retroceda, o ejecútela de nuevo.</translation>
    </message>
    <message>
        <source>The demo market is synthetic: its results say nothing about a real one.</source>
        <translation>El mercado demo es sintético: sus resultados no dicen nada de uno real.</translation>
    </message>
    <message>
        <source>This is not of the same sweep as {0}.</source>
        <translation>Esto no es del mismo barrido que {0}.</translation>
    </message>
    <message>
        <source>Run every shard with the same strategy, data, settings, --vary, --random and --seed, and the same version of Glassbox.</source>
        <translation>Ejecute cada fragmento con la misma estrategia, datos, ajustes, --vary, --random y --seed, y la misma versión de Glassbox.</translation>
    </message>
    <message>
        <source>These are not the columns of a sweep.</source>
        <translation>Estas no son las columnas de un barrido.</translation>
    </message>
    <message>
        <source>Give the files as glassbox-cli sweep wrote them, with commas between cells.</source>
        <translation>Indique los archivos tal como los escribió glassbox-cli sweep, con comas entre las celdas.</translation>
    </message>
    <message>
        <source>This row is cut short or was changed.</source>
        <translation>Esta fila está truncada o se modificó.</translation>
    </message>
    <message>
        <source>Copy the file again, or run its shard again.</source>
        <translation>Vuelva a copiar el archivo, o a ejecutar su fragmento.</translation>
    </message>
    <message>
        <source>Row {0} is repeated: {1} has it too.</source>
        <translation>La fila {0} está repetida: {1} también la tiene.</translation>
    </message>
    <message>
        <source>Give each shard once, all with the same N in --shard I/N.</source>
        <translation>Indique cada fragmento una vez, todos con el mismo N en --shard I/N.</translation>
    </message>
    <message>
        <source>The files hold no rows.</source>
        <translation>Los archivos no contienen filas.</translation>
    </message>
    <message>
        <source>Give every shard's file.</source>
        <translation>Indique el archivo de cada fragmento.</translation>
    </message>
    <message>
        <source>{0} of {1} rows are missing, from shard {2}.</source>
        <translation>Faltan {0} de {1} filas, del fragmento {2}.</translation>
    </message>
    <message>
        <source>{0} of {1} rows are missing: {2}.</source>
        <translation>Faltan {0} de {1} filas: {2}.</translation>
    </message>
    <message>
        <source>Run what is missing, and give every shard's file.</source>
        <translation>Ejecute lo que falta e indique el archivo de cada fragmento.</translation>
    </message>
    <message>
        <source>The finished rows could not be written: {0}.</source>
        <translation>No se pudieron escribir las filas terminadas: {0}.</translation>
    </message>
    <message>
        <source>Check that its folder exists and has room, then run the same sweep again.</source>
        <translation>Compruebe que su carpeta existe y tiene sitio, y vuelva a ejecutar el mismo barrido.</translation>
    </message>
    <message>
        <source>This takes only whole numbers.</source>
        <translation>Aquí solo se admiten números enteros.</translation>
    </message>
    <message>
        <source>Use a whole start and step.</source>
        <translation>Use un inicio y un paso enteros.</translation>
    </message>
    <message>
        <source>rulebook {0}</source>
        <translation>reglamento {0}</translation>
    </message>
    <message>
        <source>rulebook, from {0}, {1}</source>
        <translation>reglamento, desde {0}, {1}</translation>
    </message>
    <message>
        <source>calendar: the events differ</source>
        <translation>calendario: los eventos difieren</translation>
    </message>
    <message>
        <source>playbook {0}</source>
        <translation>playbook {0}</translation>
    </message>
    <message>
        <source>setting {0}</source>
        <translation>ajuste {0}</translation>
    </message>
    <message>
        <source>data: the bars of {0} first differ at {1}</source>
        <translation>datos: las barras de {0} difieren por primera vez en {1}</translation>
    </message>
    <message>
        <source>{0} is outside the run.</source>
        <translation>{0} está fuera de la ejecución.</translation>
    </message>
    <message>
        <source>Its ticks go from {0} to {1}.</source>
        <translation>Sus ticks van de {0} a {1}.</translation>
    </message>
    <message>
        <source>Check its name, and that you may read it.</source>
        <translation>Compruebe su nombre y que tiene permiso de lectura.</translation>
    </message>
    <message>
        <source>This is not a Glassbox run file.</source>
        <translation>Este no es un archivo de ejecución de Glassbox.</translation>
    </message>
    <message>
        <source>Use a .gbrun that Review or backtest --save has written.</source>
        <translation>Use un .gbrun escrito por Revisión o por backtest --save.</translation>
    </message>
    <message>
        <source>This run was saved by a newer Glassbox, in format {0}; this one reads up to {1}.</source>
        <translation>Esta ejecución la guardó un Glassbox más reciente, en formato {0}; este lee hasta el {1}.</translation>
    </message>
    <message>
        <source>This run file is damaged or cut short.</source>
        <translation>Este archivo de ejecución está dañado o truncado.</translation>
    </message>
    <message>
        <source>Get another copy of it, or run the backtest again. The file was left as it is.</source>
        <translation>Consiga otra copia, o ejecute de nuevo el backtest. El archivo quedó intacto.</translation>
    </message>
    <message>
        <source>The run has no tick in the range asked for the log.</source>
        <translation>La ejecución no tiene ningún tick en el rango pedido para el registro.</translation>
    </message>
    <message>
        <source>Its ticks go from {0} to {1}, and a range's end is exclusive.</source>
        <translation>Sus ticks van de {0} a {1}, y el final de un rango no se incluye.</translation>
    </message>
    <message>
        <source>This run no longer reproduces, so it cannot be saved afresh.</source>
        <translation>Esta ejecución ya no es reproducible, así que no se puede guardar de nuevo.</translation>
    </message>
    <message>
        <source>Copy its file instead.</source>
        <translation>Copie su archivo en su lugar.</translation>
    </message>
    <message>
        <source>This run no longer reproduces: it was saved by Glassbox {0}, and this engine ({1}) decides differently. Its stored trades, events and report are shown, without the rules' values.</source>
        <translation>Esta ejecución ya no es reproducible: la guardó Glassbox {0}, y este motor ({1}) decide de otra forma. Se muestran sus operaciones, eventos e informe guardados, sin los valores de las reglas.</translation>
    </message>
    <message>
        <source>The playbook in this run cannot be read here.</source>
        <translation>El playbook de esta ejecución no se puede leer aquí.</translation>
    </message>
    <message>
        <source>The rulebook in this run cannot be read here.</source>
        <translation>El reglamento de esta ejecución no se puede leer aquí.</translation>
    </message>
    <message>
        <source>It was saved by Glassbox {0}; try that version.</source>
        <translation>Se guardó con Glassbox {0}; pruebe esa versión.</translation>
    </message>
    <message>
        <source>Another program is writing to this run.</source>
        <translation>Otro programa está escribiendo en esta ejecución.</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Reintente en un momento.</translation>
    </message>
    <message>
        <source>The file holds another run than when it was opened.</source>
        <translation>El archivo contiene una ejecución distinta de la que tenía al abrirse.</translation>
    </message>
    <message>
        <source>Save this run to a file of its own.</source>
        <translation>Guarde esta ejecución en un archivo propio.</translation>
    </message>
    <message>
        <source>The system's keychain cannot be used ({0}).</source>
        <translation>No se puede usar el llavero del sistema ({0}).</translation>
    </message>
    <message>
        <source>Unlock it, or install GNOME Keyring or KWallet.</source>
        <translation>Desbloquéelo, o instale GNOME Keyring o KWallet.</translation>
    </message>
    <message>
        <source>A drawing has a point without a price.</source>
        <translation>Un dibujo tiene un punto sin precio.</translation>
    </message>
    <message>
        <source>Delete it and draw it again.</source>
        <translation>Elimínelo y dibújelo de nuevo.</translation>
    </message>
    <message>
        <source>The CSV would replace a run or the workspace's database.</source>
        <translation>El CSV reemplazaría una ejecución o la base de datos del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Another run has been saved over this run's file.</source>
        <translation>Se guardó otra ejecución sobre el archivo de esta.</translation>
    </message>
    <message>
        <source>If you move this file away, keeping the run writes it anew.</source>
        <translation>Si mueve este archivo a otro lugar, se escribirá de nuevo al conservar la ejecución.</translation>
    </message>
    <message>
        <source>The run was deleted while it was being kept.</source>
        <translation>La ejecución se eliminó mientras se conservaba.</translation>
    </message>
    <message>
        <source>Keep it again.</source>
        <translation>Consérvela de nuevo.</translation>
    </message>
    <message>
        <source>This run cannot be journalled: this version of Glassbox does not reproduce it.</source>
        <translation>Esta ejecución no se puede anotar en el diario: esta versión de Glassbox no la reproduce.</translation>
    </message>
    <message>
        <source>Run its playbook again, and keep the new run.</source>
        <translation>Ejecute de nuevo su playbook y conserve la nueva ejecución.</translation>
    </message>
    <message>
        <source>The run has left the journal, but its file could not be deleted: {0}.</source>
        <translation>La ejecución se quitó del diario, pero no se pudo eliminar su archivo: {0}.</translation>
    </message>
    <message>
        <source>Delete it yourself.</source>
        <translation>Elimínelo usted.</translation>
    </message>
    <message>
        <source>The playbook is no longer in the library.</source>
        <translation>El playbook ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>Save it as a new one, or choose another.</source>
        <translation>Guárdelo como uno nuevo, o elija otro.</translation>
    </message>
    <message>
        <source>Recorded with a kept run</source>
        <translation>Registrado con una ejecución conservada</translation>
    </message>
    <message>
        <source>The playbook has no version {0}.</source>
        <translation>El playbook no tiene versión {0}.</translation>
    </message>
    <message>
        <source>Choose one from its list of versions.</source>
        <translation>Elija una de su lista de versiones.</translation>
    </message>
    <message>
        <source>The files hold several symbols, and a table has room for one.</source>
        <translation>Los archivos contienen varios símbolos, y en una tabla solo cabe uno.</translation>
    </message>
    <message>
        <source>Give the files of one symbol.</source>
        <translation>Indique los archivos de un solo símbolo.</translation>
    </message>
    <message>
        <source>{0} bars cannot be made from {1} bars.</source>
        <translation>No se pueden formar barras de {0} con barras de {1}.</translation>
    </message>
    <message>
        <source>Use finer data, or a slower --timeframe.</source>
        <translation>Use datos más finos, o un --timeframe mayor.</translation>
    </message>
    <message>
        <source>These are synthetic prices from the demo market.</source>
        <translation>Son precios sintéticos del mercado demo.</translation>
    </message>
    <message>
        <source>--param {0} has no value.</source>
        <translation>--param {0} no tiene valor.</translation>
    </message>
    <message>
        <source>Write it like --param period=14.</source>
        <translation>Escríbalo como --param period=14.</translation>
    </message>
    <message>
        <source>{0} has no parameter {1}.</source>
        <translation>{0} no tiene el parámetro {1}.</translation>
    </message>
    <message>
        <source>The most that a day may lose</source>
        <translation>Lo máximo que puede perderse en un día</translation>
    </message>
    <message>
        <source>The most that may be lost from the first balance</source>
        <translation>Lo máximo que puede perderse del saldo inicial</translation>
    </message>
    <message>
        <source>The same from the highest equity, in its place</source>
        <translation>Lo mismo desde el patrimonio más alto, en su lugar</translation>
    </message>
    <message>
        <source>When a day starts (00:00)</source>
        <translation>Cuándo empieza un día (00:00)</translation>
    </message>
    <message>
        <source>The clock of that time (UTC)</source>
        <translation>El reloj de esa hora (UTC)</translation>
    </message>
    <message>
        <source>Loss limits, whose breach is reported</source>
        <translation>Límites de pérdida, cuyo incumplimiento se informa</translation>
    </message>
    <message>
        <source>This is a news calendar, which holds no prices.</source>
        <translation>Esto es un calendario de noticias, que no contiene precios.</translation>
    </message>
    <message>
        <source>Give it to a rulebook with --calendar, or drop it on Review.</source>
        <translation>Páselo a un reglamento con --calendar, o suéltelo en Revisión.</translation>
    </message>
    <message>
        <source>Write the dates as 2025-01-31.</source>
        <translation>Escriba las fechas como 2025-01-31.</translation>
    </message>
    <message>
        <source>No date in the file shows whether the year comes first or last.</source>
        <translation>Ninguna fecha del archivo muestra si el año va al principio o al final.</translation>
    </message>
    <message>
        <source>Give --date-order dmy or ymd.</source>
        <translation>Indique --date-order dmy o ymd.</translation>
    </message>
    <message>
        <source>Prices with more than {0} decimals were rounded ({1} in all). Give the symbol's own number with --digits, since points and spreads count in the last digit.</source>
        <translation>Se redondearon los precios con más de {0} decimales ({1} en total). Indique el número propio del símbolo con --digits, ya que los puntos y los spreads se cuentan en el último dígito.</translation>
    </message>
    <message>
        <source>The broker no longer shows this position or order, and has not said how it ended. Check it in MetaTrader.</source>
        <translation>El bróker ya no muestra esta posición u orden, y no ha dicho cómo terminó. Compruébela en MetaTrader.</translation>
    </message>
    <message>
        <source>The missing order is taken as cancelled.</source>
        <translation>La orden desaparecida se da por cancelada.</translation>
    </message>
    <message>
        <source>The missing position is taken as closed. Its result is not known, so the journal has it end at its entry price.</source>
        <translation>La posición desaparecida se da por cerrada. Su resultado se desconoce, así que en el diario termina a su precio de entrada.</translation>
    </message>
    <message>
        <source>The phase {0} moves the stop to {1}, which does not follow the market.</source>
        <translation>La fase {0} mueve el stop a {1}, que no sigue al mercado.</translation>
    </message>
    <message>
        <source>risk.{0} is {2}, which is looser than the default of {1}.</source>
        <translation>risk.{0} es {2}, más permisivo que el valor predeterminado de {1}.</translation>
    </message>
    <message>
        <source>A playbook is JSON, and a YAML file is a rulebook.</source>
        <translation>Un playbook es JSON, y un archivo YAML es un reglamento.</translation>
    </message>
    <message>
        <source>Give it with --rules.</source>
        <translation>Páselo con --rules.</translation>
    </message>
    <message>
        <source>Only a playbook can be formatted.</source>
        <translation>Solo se puede dar formato a un playbook.</translation>
    </message>
    <message>
        <source>The engine that is running trades on paper. Stop it and run this again, or close them in MetaTrader.</source>
        <translation>El motor en marcha opera en simulado. Deténgalo y repita esto, o ciérrelas en MetaTrader.</translation>
    </message>
    <message>
        <source>The request asked for a proposal only.</source>
        <translation>La solicitud pedía solo una propuesta.</translation>
    </message>
    <message>
        <source>{0} is a rulebook, which a playbook cannot replace.</source>
        <translation>{0} es un reglamento, y un playbook no puede reemplazarlo.</translation>
    </message>
    <message>
        <source>Edit it in Design, or POST the playbook as a new one.</source>
        <translation>Edítelo en Diseño, o envíe el playbook con POST como uno nuevo.</translation>
    </message>
    <message>
        <source>Close it. After a crash, the earlier hold ends by itself in ten seconds.</source>
        <translation>Ciérrelo. Tras un fallo, el control anterior termina solo en diez segundos.</translation>
    </message>
    <message>
        <source>Timeout: {0} of {1} {2} bars used.</source>
        <translation>Plazo: {0} de {1} barras {2} usadas.</translation>
    </message>
    <message>
        <source>timeout: {0} of {1} {2} bars used</source>
        <translation>plazo: {0} de {1} barras {2} usadas</translation>
    </message>
    <message>
        <source>The entry came to nothing</source>
        <translation>La entrada quedó en nada</translation>
    </message>
    <message>
        <source>The pending order ended without a fill</source>
        <translation>La orden pendiente terminó sin ejecutarse</translation>
    </message>
    <message>
        <source>The order is waiting for a fill</source>
        <translation>La orden espera su ejecución</translation>
    </message>
    <message>
        <source>1 rule</source>
        <translation>1 regla</translation>
    </message>
    <message>
        <source>{0} rules</source>
        <translation>{0} reglas</translation>
    </message>
    <message>
        <source>No entry: {0} short of a buy</source>
        <translation>Sin entrada: a {0} de una compra</translation>
    </message>
    <message>
        <source>No entry: {0} short of a sell</source>
        <translation>Sin entrada: a {0} de una venta</translation>
    </message>
    <message>
        <source>No change: {0} short of {1}</source>
        <translation>Sin cambio: a {0} de {1}</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Revertida</translation>
    </message>
    <message>
        <source>An emergency overrides it</source>
        <translation>Una emergencia la anula</translation>
    </message>
    <message>
        <source>Acted</source>
        <translation>Actuó</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>Nada que cambiar</translation>
    </message>
    <message>
        <source>The stop of the {0} may get wider: its price, or what {1} depends on, changes.</source>
        <translation>El stop de {0} puede ampliarse: cambia su precio, o aquello de lo que depende {1}.</translation>
    </message>
    <message>
        <source>The stop of the {0} may get wider: {1} becomes {2}.</source>
        <translation>El stop de {0} puede ampliarse: {1} pasa a ser {2}.</translation>
    </message>
    <message>
        <source>The rule {0} in {1} may leave the stop wider than before.</source>
        <translation>La regla {0} de {1} puede dejar el stop más amplio que antes.</translation>
    </message>
    <message>
        <source>Mend the file, or delete it and go through the connection guide again.</source>
        <translation>Corrija el archivo, o bórrelo y repita la guía de conexión.</translation>
    </message>
    <message>
        <source>The connection's settings cannot be read: line {0} is not JSON.</source>
        <translation>No se pueden leer los ajustes de la conexión: la línea {0} no es JSON.</translation>
    </message>
    <message>
        <source>The connection's settings cannot be read: a value is missing or wrong ({0}).</source>
        <translation>No se pueden leer los ajustes de la conexión: falta un valor o es incorrecto ({0}).</translation>
    </message>
    <message>
        <source>This workspace has no bars of {0} for the time of this trade.</source>
        <translation>Este espacio de trabajo no tiene barras de {0} para el momento de esta operación.</translation>
    </message>
    <message>
        <source>Import its prices in Data.</source>
        <translation>Importe sus precios en Datos.</translation>
    </message>
</context>
<context>
    <name>Text::Text</name>
    <message>
        <source>No sweep of a low from the last {0} bars is left to follow.</source>
        <translation>No queda por seguir ningún barrido de un mínimo de las últimas {0} barras.</translation>
    </message>
    <message>
        <source>Swept {0}; waiting for a close above {1}.</source>
        <translation>Se barrió {0}; esperando un cierre por encima de {1}.</translation>
    </message>
    <message>
        <source>The leg to the new swing never closed above {0}.</source>
        <translation>El tramo hasta el nuevo swing nunca cerró por encima de {0}.</translation>
    </message>
    <message>
        <source>The bias is bullish ({0:.2f}), and this is a sell.</source>
        <translation>El sesgo es alcista ({0:.2f}), y esto es una venta.</translation>
    </message>
</context>
<context>
    <name>Totals</name>
    <message>
        <source>Net profit</source>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Average R</source>
        <translation>R medio</translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation>Factor de beneficio</translation>
    </message>
    <message>
        <source>Average time held</source>
        <translation>Duración media</translation>
    </message>
    <message>
        <source>Net profit, %1</source>
        <translation>Neto, %1</translation>
    </message>
</context>
<context>
    <name>TradeLevels</name>
    <message>
        <source>Alert</source>
        <translation>Alerta</translation>
    </message>
    <message>
        <source>Alert: %1</source>
        <translation>Alerta: %1</translation>
    </message>
    <message>
        <source>%1 · sending…</source>
        <translation>%1 · enviando…</translation>
    </message>
    <message>
        <source>SL  %1</source>
        <translation>SL  %1</translation>
    </message>
    <message>
        <source>TP  %1</source>
        <translation>TP  %1</translation>
    </message>
    <message>
        <source> · at its stop %1</source>
        <translation> · en su stop %1</translation>
    </message>
    <message>
        <source>Ticket · %1</source>
        <translation>Boleta · %1</translation>
    </message>
    <message>
        <source>Not here: %1</source>
        <translation>Aquí no: %1</translation>
    </message>
    <message>
        <source>The order was not moved: %1.</source>
        <translation>La orden no se movió: %1.</translation>
    </message>
    <message>
        <source>The stop was not moved: %1.</source>
        <translation>El stop no se movió: %1.</translation>
    </message>
    <message>
        <source>The target was not moved: %1.</source>
        <translation>El objetivo no se movió: %1.</translation>
    </message>
    <message>
        <source>Proposed · %1</source>
        <translation>Propuesta · %1</translation>
    </message>
</context>
<context>
    <name>TradeWords</name>
    <message>
        <source>%1 at %2
Still open</source>
        <translation>%1 a %2
Sigue abierta</translation>
    </message>
    <message>
        <source>Order to buy at %1, waiting</source>
        <translation>Orden de compra a %1, en espera</translation>
    </message>
    <message>
        <source>Order to sell at %1, waiting</source>
        <translation>Orden de venta a %1, en espera</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>%1, %2 moves</source>
        <translation>%1, %2 movimientos</translation>
    </message>
    <message>
        <source>Stop to %1 (%2)</source>
        <translation>Stop a %1 (%2)</translation>
    </message>
    <message>
        <source>Target to %1 (%2)</source>
        <translation>Objetivo a %1 (%2)</translation>
    </message>
    <message>
        <source>Closed %1 at %2 (%3)</source>
        <translation>Se cerró %1 a %2 (%3)</translation>
    </message>
    <message>
        <source>Trade %1 of %2 · from %3</source>
        <translation>Operación %1 de %2 · desde %3</translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation>%1 R</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Mean exit</source>
        <translation>Salida media</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>First stop</source>
        <translation>Stop inicial</translation>
    </message>
    <message>
        <source>First target</source>
        <translation>Objetivo inicial</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spread</translation>
    </message>
    <message>
        <source>Slippage</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Commission</source>
        <translation>Comisión</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Swap</translation>
    </message>
    <message>
        <source>Its last bar reached both the stop and the target; the stop was taken.</source>
        <translation>Su última barra alcanzó tanto el stop como el objetivo; se tomó el stop.</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Gestión</translation>
    </message>
    <message>
        <source>Further steps, drawn on the chart: %1</source>
        <translation>Pasos adicionales, dibujados en el gráfico: %1</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Venta</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <comment>side, lots, symbol</comment>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>%1 R  %2</source>
        <translation>%1 R  %2</translation>
    </message>
    <message>
        <source>%1 at %2
%3: %4</source>
        <translation>%1 a %2
%3: %4</translation>
    </message>
    <message>
        <source>Buy limit</source>
        <translation>Compra límite</translation>
    </message>
    <message>
        <source>Sell limit</source>
        <translation>Venta límite</translation>
    </message>
    <message>
        <source>Buy stop</source>
        <translation>Compra stop</translation>
    </message>
    <message>
        <source>Sell stop</source>
        <translation>Venta stop</translation>
    </message>
    <message>
        <source>%1 at %2, filled</source>
        <translation>%1 a %2, ejecutada</translation>
    </message>
    <message>
        <source>%1 at %2, not filled</source>
        <translation>%1 a %2, no ejecutada</translation>
    </message>
    <message>
        <source>Buy refused
%1</source>
        <translation>Compra rechazada
%1</translation>
    </message>
    <message>
        <source>Sell refused
%1</source>
        <translation>Venta rechazada
%1</translation>
    </message>
</context>
<context>
    <name>TradesModel</name>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Entry (%1)</source>
        <translation>Entrada (%1)</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Beneficio</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>See glassbox --help.</source>
        <translation>Consulte glassbox --help.</translation>
    </message>
    <message>
        <source>Opens the Glassbox window on a backtest.

Example:
  glassbox playbook.json XAUUSD_M15.csv --tz Europe/Athens</source>
        <translation>Abre la ventana de Glassbox con un backtest.

Ejemplo:
  glassbox playbook.json XAUUSD_M15.csv --tz Europe/Athens</translation>
    </message>
    <message>
        <source>A playbook (.json), a rulebook (.yaml), a calendar and price files, or a saved run (.gbrun).</source>
        <translation>Un playbook (.json), un reglamento (.yaml), un calendario y archivos de precios, o una ejecución guardada (.gbrun).</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>The playbook; without one, the first example.</source>
        <translation>El playbook; si no se indica, el primer ejemplo.</translation>
    </message>
    <message>
        <source>A rulebook. It gates the playbook; without one, its models trade.</source>
        <translation>Un reglamento. Filtra el playbook; si no hay playbook, operan sus modelos.</translation>
    </message>
    <message>
        <source>The news for the rulebook's filter.</source>
        <translation>Las noticias para el filtro del reglamento.</translation>
    </message>
    <message>
        <source>A price file, or SYMBOL=FILE; repeat it for more. Without one, the demo market.</source>
        <translation>Un archivo de precios, o SYMBOL=FILE; repítalo para añadir más. Si no se indica, el mercado demo.</translation>
    </message>
    <message>
        <source>Bars of a currency pair that only converts profits.</source>
        <translation>Barras de un par de divisas que solo convierte beneficios.</translation>
    </message>
    <message>
        <source>The folder for settings, in place of GLASSBOX_WORKSPACE or your data folder.</source>
        <translation>La carpeta de ajustes, en lugar de GLASSBOX_WORKSPACE o de su carpeta de datos.</translation>
    </message>
    <message>
        <source>Save a picture of the window once it has loaded, and exit.</source>
        <translation>Guarda una imagen de la ventana una vez cargada, y sale.</translation>
    </message>
    <message>
        <source>The view to open: live, design, review, research, journal or data.</source>
        <translation>La vista que se abre: live, design, review, research, journal o data.</translation>
    </message>
    <message>
        <source>dark or light.</source>
        <translation>dark o light.</translation>
    </message>
    <message>
        <source>The window's size, such as 1600x900.</source>
        <translation>El tamaño de la ventana, como 1600x900.</translation>
    </message>
    <message>
        <source>More than one playbook is given.</source>
        <translation>Se indicó más de un playbook.</translation>
    </message>
    <message>
        <source>More than one rulebook is given.</source>
        <translation>Se indicó más de un reglamento.</translation>
    </message>
    <message>
        <source>More than one calendar is given.</source>
        <translation>Se indicó más de un calendario.</translation>
    </message>
    <message>
        <source>A saved run holds its own playbook, prices and settings, so it takes no others.</source>
        <translation>Una ejecución guardada contiene su propio playbook, precios y ajustes, así que no admite otros.</translation>
    </message>
    <message>
        <source>--theme is dark or light.</source>
        <translation>--theme es dark o light.</translation>
    </message>
    <message>
        <source>--size is a width and a height from 100 to 9999, such as 1600x900.</source>
        <translation>--size es un ancho y un alto de 100 a 9999, como 1600x900.</translation>
    </message>
</context>
<context>
    <name>gb::Text::Text</name>
    <message>
        <source>Equity has reached {0}.</source>
        <translation>El patrimonio llegó a {0}.</translation>
    </message>
    <message>
        <source>{0} Default: {1}.</source>
        <translation>{0} Predeterminado: {1}.</translation>
    </message>
    <message>
        <source>MetaTrader shows it in the symbol's Specification.</source>
        <translation>MetaTrader lo muestra en la Especificación del símbolo.</translation>
    </message>
</context>
<context>
    <name>gb::charts::CandleChart</name>
    <message>
        <source>Price chart</source>
        <translation>Gráfico de precios</translation>
    </message>
    <message>
        <source>UTC</source>
        <translation>UTC</translation>
    </message>
</context>
<context>
    <name>gb::charts::EquityChart</name>
    <message>
        <source>Equity and drawdown</source>
        <translation>Patrimonio y drawdown</translation>
    </message>
    <message>
        <source>Equity %1</source>
        <translation>Patrimonio %1</translation>
    </message>
    <message>
        <source>Drawdown %1</source>
        <translation>Drawdown %1</translation>
    </message>
</context>
<context>
    <name>gb::charts::FanChart</name>
    <message>
        <source>Profit after each number of trades</source>
        <translation>Beneficio tras cada número de operaciones</translation>
    </message>
    <message>
        <source>Nine draws in ten</source>
        <translation>Nueve de cada diez sorteos</translation>
    </message>
    <message>
        <source>Half of them</source>
        <translation>La mitad de ellos</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>The run itself</source>
        <translation>La propia ejecución</translation>
    </message>
    <message>
        <source>Loss limit</source>
        <translation>Límite de pérdida</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Beneficio</translation>
    </message>
</context>
<context>
    <name>gb::charts::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>lone peak</source>
        <translation>pico aislado</translation>
    </message>
    <message>
        <source>plateau</source>
        <translation>meseta</translation>
    </message>
    <message>
        <source>%1 of %2: the best of the combinations in each cell</source>
        <translation>%1 de %2: la mejor combinación de cada celda</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>gb::charts::PhaseGraph</name>
    <message>
        <source>Phase graph</source>
        <translation>Grafo de fases</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Order of trying: %1</source>
        <translation>Orden de evaluación: %1</translation>
    </message>
    <message>
        <source>Times taken: %L1</source>
        <translation>Veces tomada: %L1</translation>
    </message>
    <message>
        <source>%1 (the current phase)</source>
        <translation>%1 (la fase actual)</translation>
    </message>
</context>
<context>
    <name>gb::ui::AccountBar</name>
    <message>
        <source>Kill switch</source>
        <translation>Parada de emergencia</translation>
    </message>
    <message>
        <source>Ctrl+F12</source>
        <translation>Ctrl+F12</translation>
    </message>
    <message>
        <source>The account</source>
        <translation>La cuenta</translation>
    </message>
    <message>
        <source>The link's state</source>
        <translation>Estado del enlace</translation>
    </message>
    <message>
        <source>PAPER · PRACTICE</source>
        <translation>SIMULADO · PRÁCTICA</translation>
    </message>
    <message>
        <source>PAPER</source>
        <translation>SIMULADO</translation>
    </message>
    <message>
        <source>NO ACCOUNT</source>
        <translation>SIN CUENTA</translation>
    </message>
    <message>
        <source>REAL %1</source>
        <translation>REAL %1</translation>
    </message>
    <message>
        <source>DEMO %1</source>
        <translation>DEMO %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>LINK LOST</source>
        <translation>ENLACE PERDIDO</translation>
    </message>
    <message>
        <source>NO LINK</source>
        <translation>SIN ENLACE</translation>
    </message>
    <message>
        <source>LINK REFUSED</source>
        <translation>ENLACE RECHAZADO</translation>
    </message>
    <message>
        <source>OTHER ACCOUNT</source>
        <translation>OTRA CUENTA</translation>
    </message>
    <message>
        <source>NO BROKER</source>
        <translation>SIN BRÓKER</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Sincronizando…</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Enlazado</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>No entries</source>
        <translation>Sin entradas</translation>
    </message>
    <message>
        <source>THE KILL SWITCH IS ON. No account is connected, so what is open is not known. It is closed once Glassbox reaches it.</source>
        <translation>LA PARADA DE EMERGENCIA ESTÁ ACTIVADA. No hay ninguna cuenta conectada, así que no se sabe qué hay abierto. Se cerrará en cuanto Glassbox tenga acceso.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>THE KILL SWITCH IS ON. Nothing of Glassbox's is open, and nothing opens until you reset it.</source>
        <translation>LA PARADA DE EMERGENCIA ESTÁ ACTIVADA. No hay nada de Glassbox abierto, y nada se abrirá hasta que la restablezca.</translation>
    </message>
    <message>
        <source>THE KILL SWITCH IS ON. Still open, and tried until it is closed: %1.</source>
        <translation>LA PARADA DE EMERGENCIA ESTÁ ACTIVADA. Sigue abierto, y se reintenta hasta cerrarlo: %1.</translation>
    </message>
    <message>
        <source>Not Glassbox's, and left open: %1.</source>
        <translation>No es de Glassbox, y se deja abierto: %1.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Prices and positions are as last heard.</source>
        <translation>Los precios y las posiciones son los últimos recibidos.</translation>
    </message>
    <message>
        <source>THE ACCOUNT GUARD HAS TRIPPED. A loss limit, or the margin before it, is reached, so nothing opens.</source>
        <translation>LA GUARDIA DE CUENTA HA SALTADO. Se alcanzó un límite de pérdida, o el margen previo, así que no se abre nada.</translation>
    </message>
    <message>
        <source>The workspace's disk cannot be written to, so nothing is opened. Exits still go.</source>
        <translation>No se puede escribir en el disco del espacio de trabajo, así que no se abre nada. Las salidas se siguen enviando.</translation>
    </message>
    <message>
        <source>Reset the kill switch</source>
        <translation>Restablecer la parada de emergencia</translation>
    </message>
    <message>
        <source>Armed playbooks and the ticket will be able to trade again.</source>
        <translation>Los playbooks activados y la boleta podrán volver a operar.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>This stops all entries, cancels Glassbox's orders and closes its positions, the ticket's too. It leaves what was opened in the terminal. It holds for the whole workspace, paper and real alike, until you reset it.</source>
        <translation>Esto detiene todas las entradas, cancela las órdenes de Glassbox y cierra sus posiciones, también las de la boleta. No toca lo abierto en el terminal. Rige en todo el espacio de trabajo, tanto en simulado como en real, hasta que lo restablezca.</translation>
    </message>
    <message>
        <source>Close everything</source>
        <translation>Cerrar todo</translation>
    </message>
    <message>
        <source>No order reaches a broker.</source>
        <translation>Ninguna orden llega a un bróker.</translation>
    </message>
    <message>
        <source>KILLED</source>
        <translation>PARADO</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Parar todo</translation>
    </message>
</context>
<context>
    <name>gb::ui::AiSettingsDialog</name>
    <message>
        <source>AI settings</source>
        <translation>Ajustes de IA</translation>
    </message>
    <message>
        <source>Anthropic</source>
        <translation>Anthropic</translation>
    </message>
    <message>
        <source>OpenAI-compatible (Ollama, LM Studio, llama.cpp, OpenAI…)</source>
        <translation>Compatible con OpenAI (Ollama, LM Studio, llama.cpp, OpenAI…)</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>Model to build</source>
        <translation>Modelo para crear</translation>
    </message>
    <message>
        <source>Model to refine</source>
        <translation>Modelo para refinar</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Probar la conexión</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>Olvidar la clave</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>GLASSBOX_AI_PROVIDER, _URL or _MODEL is set, and comes before what is saved here.</source>
        <translation>GLASSBOX_AI_PROVIDER, _URL o _MODEL está definida, y prevalece sobre lo guardado aquí.</translation>
    </message>
    <message>
        <source>such as http://localhost:11434/v1</source>
        <translation>como http://localhost:11434/v1</translation>
    </message>
    <message>
        <source>Test the connection to list them, or type one</source>
        <translation>Pruebe la conexión para listarlos, o escriba uno</translation>
    </message>
    <message>
        <source>Claude Opus</source>
        <translation>Claude Opus</translation>
    </message>
    <message>
        <source>Claude Sonnet</source>
        <translation>Claude Sonnet</translation>
    </message>
    <message>
        <source>One is stored for this address</source>
        <translation>Hay una guardada para esta dirección</translation>
    </message>
    <message>
        <source>%1 is set, and its key is used instead.</source>
        <translation>%1 está definida, y se usa su clave en su lugar.</translation>
    </message>
    <message>
        <source>Or put the key in %1.</source>
        <translation>O ponga la clave en %1.</translation>
    </message>
    <message>
        <source>Get one at platform.claude.com.</source>
        <translation>Obtenga una en platform.claude.com.</translation>
    </message>
    <message>
        <source>A local server needs none.</source>
        <translation>Un servidor local no la necesita.</translation>
    </message>
    <message>
        <source>It is kept in the system's keychain, and sent only to this address.</source>
        <translation>Se guarda en el llavero del sistema y solo se envía a esta dirección.</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>Pidiendo la lista de modelos…</translation>
    </message>
    <message>
        <source>It answers. Models listed: %1.</source>
        <translation>Responde. Modelos listados: %1.</translation>
    </message>
    <message>
        <source>All but the key is saved.</source>
        <translation>Se guardó todo menos la clave.</translation>
    </message>
    <message>
        <source>The key is gone from the keychain.</source>
        <translation>La clave se eliminó del llavero.</translation>
    </message>
</context>
<context>
    <name>gb::ui::AlertsPanel</name>
    <message>
        <source>Price alerts</source>
        <translation>Alertas de precio</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bid</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Fill the ticket</source>
        <translation>Rellenar la boleta</translation>
    </message>
    <message>
        <source>Ctrl+F9</source>
        <translation>Ctrl+F9</translation>
    </message>
    <message>
        <source>Alerts that have come</source>
        <translation>Alertas recibidas</translation>
    </message>
    <message>
        <source>The alert was not removed.</source>
        <translation>La alerta no se quitó.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F8</source>
        <translation>Ctrl+Shift+F8</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Bandeja</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Through MetaTrader's push notifications: Tools &gt; Options &gt; Notifications</source>
        <translation>Mediante las notificaciones push de MetaTrader: Herramientas &gt; Opciones &gt; Notificaciones</translation>
    </message>
    <message>
        <source>Alerts to the phone were not changed.</source>
        <translation>Las alertas al teléfono no se cambiaron.</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>El precio</translation>
    </message>
    <message>
        <source>The symbol is missing.</source>
        <translation>Falta el símbolo.</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>%1  %2
%3</source>
        <translation>%1  %2
%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>PAPER %1</source>
        <translation>SIMULADO %1</translation>
    </message>
    <message>
        <source>Glassbox %1</source>
        <translation>Glassbox %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::AnalysisPage</name>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to a billion.</source>
        <translation>%1 no es un número entero entre %2 y mil millones.</translation>
    </message>
    <message>
        <source>Write it like 200.</source>
        <translation>Escríbalo como 200.</translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation>Drawdown máx.</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation>Factor de beneficio</translation>
    </message>
    <message>
        <source>Sharpe ratio</source>
        <translation>Ratio de Sharpe</translation>
    </message>
</context>
<context>
    <name>gb::ui::AnnotationEditor</name>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Edit the tags</source>
        <translation>Editar las etiquetas</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Tags, with commas between</source>
        <translation>Etiquetas, separadas por comas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>A note on this trade</source>
        <translation>Una nota sobre esta operación</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
</context>
<context>
    <name>gb::ui::ApprovalCards</name>
    <message>
        <source>The proposal was not sent.</source>
        <translation>La propuesta no se envió.</translation>
    </message>
    <message>
        <source>The proposal was not rejected.</source>
        <translation>La propuesta no se rechazó.</translation>
    </message>
    <message>
        <source>The saved rulebook of %1 allows more</source>
        <translation>El reglamento guardado de %1 es más permisivo</translation>
    </message>
    <message>
        <source>The rules in force stay until you approve it.</source>
        <translation>Las reglas vigentes se mantienen hasta que lo apruebe.</translation>
    </message>
    <message>
        <source>Approve · REAL</source>
        <translation>Aprobar · REAL</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 %2 %3 at %4 · %5</source>
        <translation>%1 %2 %3 a %4 · %5</translation>
    </message>
    <message>
        <source>Stop %1 · Target %2</source>
        <translation>Stop %1 · Objetivo %2</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Further changes: %1. Point here to read them.</source>
        <translation>Más cambios: %1. Apunte aquí para leerlos.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ArmedPanel</name>
    <message>
        <source>Suspended</source>
        <translation>Suspendido</translation>
    </message>
    <message>
        <source>The terminal has been on another account. Arm it again for it to enter.</source>
        <translation>El terminal ha estado en otra cuenta. Active de nuevo el playbook para que pueda entrar.</translation>
    </message>
    <message>
        <source>Disarmed</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>It manages its position to the end.</source>
        <translation>Gestiona su posición hasta el final.</translation>
    </message>
    <message>
        <source>Handed over</source>
        <translation>Cedida</translation>
    </message>
    <message>
        <source>It manages your position, and opens nothing.</source>
        <translation>Gestiona la posición de usted y no abre nada.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retenida</translation>
    </message>
    <message>
        <source>Disarm the selected playbook</source>
        <translation>Desactivar el playbook seleccionado</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Lift its circuit breaker and drawdown pause</source>
        <translation>Levantar su cortacircuitos y su pausa por drawdown</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Armed playbooks</source>
        <translation>Playbooks activados</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>Playbook</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Disarm</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>%1 was not disarmed.</source>
        <translation>%1 no se desactivó.</translation>
    </message>
    <message>
        <source>%1 was not resumed.</source>
        <translation>%1 no se reanudó.</translation>
    </message>
    <message>
        <source>Loading its history…</source>
        <translation>Cargando su historial…</translation>
    </message>
    <message>
        <source>No playbook trades until you arm it.</source>
        <translation>Ningún playbook opera hasta que lo active.</translation>
    </message>
    <message>
        <source>It is not armed yet: see the notice above the chart.</source>
        <translation>Aún no está activado: vea el aviso sobre el gráfico.</translation>
    </message>
    <message>
        <source>Recorded days…</source>
        <translation>Días grabados…</translation>
    </message>
</context>
<context>
    <name>gb::ui::Banner</name>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>%1, line %2, column %3</source>
        <translation>%1, línea %2, columna %3</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
</context>
<context>
    <name>gb::ui::BlockersPanel</name>
    <message>
        <source>Blockers</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Evaluada</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Verdadera</translation>
    </message>
    <message>
        <source>Stopped it alone</source>
        <translation>Único bloqueo</translation>
    </message>
    <message>
        <source>How often the condition would have held but for this rule.</source>
        <translation>Cuántas veces se habría cumplido la condición de no ser por esta regla.</translation>
    </message>
    <message>
        <source>Counting the rules</source>
        <translation>Contando las reglas</translation>
    </message>
    <message>
        <source>The count was cancelled. Run again to repeat it.</source>
        <translation>Se canceló el recuento. Ejecute de nuevo para repetirlo.</translation>
    </message>
    <message>
        <source>How often each rule of a run was true, and how often it alone was in the way, is counted here.</source>
        <translation>Aquí se cuenta cuántas veces fue verdadera cada regla de una ejecución, y cuántas fue el único obstáculo.</translation>
    </message>
    <message>
        <source>This run no longer reproduces, so its rules cannot be counted.</source>
        <translation>Esta ejecución ya no es reproducible, así que no se pueden contar sus reglas.</translation>
    </message>
    <message>
        <source>These counts cover the whole run, so they are hidden during a replay.</source>
        <translation>Estos recuentos abarcan toda la ejecución, así que se ocultan durante una repetición.</translation>
    </message>
    <message>
        <source>%1: management %2</source>
        <translation>%1: gestión %2</translation>
    </message>
    <message>
        <source>%1: hold %2</source>
        <translation>%1: mantenimiento %2</translation>
    </message>
    <message>
        <source>Entries that were refused after their rules held</source>
        <translation>Entradas rechazadas tras cumplirse sus reglas</translation>
    </message>
    <message>
        <source>%1. The first: %2</source>
        <translation>%1. La primera: %2</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Único</translation>
    </message>
</context>
<context>
    <name>gb::ui::BookmarksPanel</name>
    <message>
        <source>Bookmark this tick</source>
        <translation>Marcar este tick</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Name a checkpoint here</source>
        <translation>Nombrar aquí un punto de control</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Delete the selected one</source>
        <translation>Eliminar el seleccionado</translation>
    </message>
    <message>
        <source>A note on this tick</source>
        <translation>Una nota sobre este tick</translation>
    </message>
    <message>
        <source>Bookmarks and checkpoints</source>
        <translation>Marcadores y puntos de control</translation>
    </message>
    <message>
        <source>Go to this bookmark</source>
        <translation>Ir a este marcador</translation>
    </message>
    <message>
        <source>Replay from this checkpoint</source>
        <translation>Repetir desde este punto de control</translation>
    </message>
    <message>
        <source>Bookmarks and their notes are saved in the run's file, for the next reviewer.</source>
        <translation>Los marcadores y sus notas se guardan en el archivo de la ejecución, para quien la revise después.</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>Eliminar la nota</translation>
    </message>
    <message>
        <source>“%1” will be deleted from the run's file.</source>
        <translation>“%1” se eliminará del archivo de la ejecución.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>gb::ui::ChartGrid</name>
    <message>
        <source>Indicators</source>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>Alt+I</source>
        <translation>Alt+I</translation>
    </message>
    <message>
        <source>Number of charts</source>
        <translation>Número de gráficos</translation>
    </message>
    <message>
        <source>Alt+L</source>
        <translation>Alt+L</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>One chart</source>
        <translation>Un gráfico</translation>
    </message>
    <message>
        <source>Alt+Shift+F1</source>
        <translation>Alt+Shift+F1</translation>
    </message>
    <message>
        <source>Two charts</source>
        <translation>Dos gráficos</translation>
    </message>
    <message>
        <source>Alt+Shift+F2</source>
        <translation>Alt+Shift+F2</translation>
    </message>
    <message>
        <source>Three charts</source>
        <translation>Tres gráficos</translation>
    </message>
    <message>
        <source>Alt+Shift+F3</source>
        <translation>Alt+Shift+F3</translation>
    </message>
    <message>
        <source>Four charts</source>
        <translation>Cuatro gráficos</translation>
    </message>
    <message>
        <source>Alt+Shift+F4</source>
        <translation>Alt+Shift+F4</translation>
    </message>
    <message>
        <source>Add an indicator…</source>
        <translation>Añadir un indicador…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>The chart has been copied.</source>
        <translation>Se copió el gráfico.</translation>
    </message>
    <message>
        <source>Show the newest candles</source>
        <translation>Mostrar las últimas velas</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>Copiar el gráfico</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Save the chart as PNG…</source>
        <translation>Guardar el gráfico como PNG…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>The charts cannot be shown.</source>
        <translation>No se pueden mostrar los gráficos.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Alert at %1</source>
        <translation>Alerta en %1</translation>
    </message>
    <message>
        <source>The alert was not set.</source>
        <translation>La alerta no se fijó.</translation>
    </message>
    <message>
        <source>Ticket: enter at %1</source>
        <translation>Boleta: entrar a %1</translation>
    </message>
    <message>
        <source>Ticket: stop at %1</source>
        <translation>Boleta: stop en %1</translation>
    </message>
    <message>
        <source>Ticket: target at %1</source>
        <translation>Boleta: objetivo en %1</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Guardar el gráfico</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ChartTools</name>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation>Alt+S</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>Go to date…</source>
        <translation>Ir a fecha…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Restablecer el zoom</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Trades and orders</source>
        <translation>Operaciones y órdenes</translation>
    </message>
    <message>
        <source>Alt+Shift+T</source>
        <translation>Alt+Shift+T</translation>
    </message>
    <message>
        <source>Refused entries</source>
        <translation>Entradas rechazadas</translation>
    </message>
    <message>
        <source>Alt+Shift+R</source>
        <translation>Alt+Shift+R</translation>
    </message>
    <message>
        <source>Phase ribbon</source>
        <translation>Cinta de fases</translation>
    </message>
    <message>
        <source>Alt+Shift+P</source>
        <translation>Alt+Shift+P</translation>
    </message>
    <message>
        <source>Swings, BOS and CHoCH</source>
        <translation>Swings, BOS y CHoCH</translation>
    </message>
    <message>
        <source>Alt+Shift+B</source>
        <translation>Alt+Shift+B</translation>
    </message>
    <message>
        <source>Order blocks and gaps</source>
        <translation>Bloques de órdenes y huecos</translation>
    </message>
    <message>
        <source>Alt+Shift+G</source>
        <translation>Alt+Shift+G</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Alt+Shift+S</source>
        <translation>Alt+Shift+S</translation>
    </message>
    <message>
        <source>A rulebook's setups</source>
        <translation>Setups del reglamento</translation>
    </message>
    <message>
        <source>Alt+Shift+U</source>
        <translation>Alt+Shift+U</translation>
    </message>
    <message>
        <source>A rulebook's levels</source>
        <translation>Niveles del reglamento</translation>
    </message>
    <message>
        <source>Alt+Shift+E</source>
        <translation>Alt+Shift+E</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Noticias</translation>
    </message>
    <message>
        <source>Alt+Shift+N</source>
        <translation>Alt+Shift+N</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Alt+Shift+V</source>
        <translation>Alt+Shift+V</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>Alt+Shift+I</source>
        <translation>Alt+Shift+I</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Go to date</source>
        <translation>Ir a fecha</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>Hora (%1)</translation>
    </message>
</context>
<context>
    <name>gb::ui::ChatPanel</name>
    <message>
        <source>Your question</source>
        <translation>Su pregunta</translation>
    </message>
    <message>
        <source>This playbook</source>
        <translation>Este playbook</translation>
    </message>
    <message>
        <source>New playbook</source>
        <translation>Nuevo playbook</translation>
    </message>
    <message>
        <source>Clear this chat…</source>
        <translation>Borrar este chat…</translation>
    </message>
    <message>
        <source>Clear the chat</source>
        <translation>Borrar el chat</translation>
    </message>
    <message>
        <source>Delete this chat, with its open proposals?</source>
        <translation>¿Eliminar este chat, con sus propuestas abiertas?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>AI settings…</source>
        <translation>Ajustes de IA…</translation>
    </message>
    <message>
        <source>Use any chat…</source>
        <translation>Usar cualquier chat…</translation>
    </message>
    <message>
        <source>Allow a trade of the withheld period</source>
        <translation>Permitir una operación del período reservado</translation>
    </message>
    <message>
        <source>The withheld period then starts after this trade, for the rest of the chat.</source>
        <translation>El período reservado empezará entonces tras esta operación, durante el resto del chat.</translation>
    </message>
    <message>
        <source>Leave the trade out</source>
        <translation>Omitir la operación</translation>
    </message>
    <message>
        <source>What is sent…</source>
        <translation>Qué se envía…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Send (Enter). Shift+Enter starts a new line.</source>
        <translation>Enviar (Enter). Shift+Enter empieza una línea nueva.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Withheld from it: %1.</source>
        <translation>Se le oculta: %1.</translation>
    </message>
    <message>
        <source>The new version is saved. Should it take over from the armed one now?</source>
        <translation>Se guardó la nueva versión. ¿Debe reemplazar ahora a la activada?</translation>
    </message>
    <message>
        <source>Reload in Live</source>
        <translation>Recargar en la vista En vivo</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>The prompt could not be read.</source>
        <translation>No se pudo leer el prompt.</translation>
    </message>
    <message>
        <source>AI chat</source>
        <translation>Chat de IA</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>AI chat (%1)</source>
        <translation>Chat de IA (%1)</translation>
    </message>
    <message>
        <source>Ask about this trade</source>
        <translation>Preguntar por esta operación</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Y</source>
        <translation>Ctrl+Shift+Y</translation>
    </message>
    <message>
        <source>Why did this trade go as it did?</source>
        <translation>¿Por qué salió así esta operación?</translation>
    </message>
    <message>
        <source>Describe a strategy</source>
        <translation>Describa una estrategia</translation>
    </message>
    <message>
        <source>Ask about %1</source>
        <translation>Pregunte sobre %1</translation>
    </message>
    <message>
        <source>With trade %1</source>
        <translation>Con la operación %1</translation>
    </message>
    <message>
        <source>Describe a strategy first.</source>
        <translation>Describa antes una estrategia.</translation>
    </message>
    <message>
        <source>What would you change?</source>
        <translation>¿Qué cambiaría?</translation>
    </message>
    <message>
        <source>Describe a strategy in your own words: what to trade, when to enter, and where the stop goes. The playbook comes back checked and tested, and is never armed by itself.</source>
        <translation>Describa una estrategia con sus palabras: qué operar, cuándo entrar y dónde va el stop. El playbook vuelve verificado y probado, y nunca se activa solo.</translation>
    </message>
    <message>
        <source>Ask why it loses, or what to change. The model is told the results on the first 70% of the data. A proposal is also tested on the rest, and changes nothing until you apply it.</source>
        <translation>Pregunte por qué pierde, o qué cambiar. El modelo recibe los resultados del primer 70% de los datos. Una propuesta se prueba también con el resto, y no cambia nada hasta que usted la aplique.</translation>
    </message>
    <message>
        <source>Or copy the prompt into any chat, and paste its reply.</source>
        <translation>O copie el prompt en cualquier chat y pegue su respuesta.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ChatSession</name>
    <message>
        <source>The AI chat</source>
        <translation>El chat de IA</translation>
    </message>
    <message>
        <source>The chat could not be read.</source>
        <translation>No se pudo leer el chat.</translation>
    </message>
    <message>
        <source>Preparing the prompt…</source>
        <translation>Preparando el prompt…</translation>
    </message>
    <message>
        <source>Nothing was sent: no model is set up.</source>
        <translation>No se envió nada: no hay ningún modelo configurado.</translation>
    </message>
    <message>
        <source>Checking the reply…</source>
        <translation>Verificando la respuesta…</translation>
    </message>
    <message>
        <source>There is no answer, and nothing was changed.</source>
        <translation>No hay respuesta, y no se cambió nada.</translation>
    </message>
    <message>
        <source>The answer is in the chat of the playbook that you asked about.</source>
        <translation>La respuesta está en el chat del playbook por el que preguntó.</translation>
    </message>
    <message>
        <source>The answer could not be stored, so copy what you need.</source>
        <translation>No se pudo guardar la respuesta, así que copie lo que necesite.</translation>
    </message>
    <message>
        <source>The chat could not be changed.</source>
        <translation>No se pudo modificar el chat.</translation>
    </message>
    <message>
        <source>The proposal was not applied.</source>
        <translation>La propuesta no se aplicó.</translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation>Guardado como versión %1.</translation>
    </message>
    <message>
        <source>It is saved, but the armed version goes on.</source>
        <translation>Se guardó, pero sigue en marcha la versión activada.</translation>
    </message>
    <message>
        <source>Saved, and reloaded in Live.</source>
        <translation>Guardado, y recargado en la vista En vivo.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ComparePage</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>Two runs are shown at the first candle on which they decide differently, with the reasons of each. Compare the numbers as they are, combinations of a sweep, or saved runs.</source>
        <translation>Se muestran dos ejecuciones en la primera vela en que deciden distinto, con los motivos de cada una. Compare los números actuales, combinaciones de un barrido o ejecuciones guardadas.</translation>
    </message>
    <message>
        <source>The runs could not be compared.</source>
        <translation>No se pudieron comparar las ejecuciones.</translation>
    </message>
    <message>
        <source>Where the runs part</source>
        <translation>Dónde divergen las ejecuciones</translation>
    </message>
    <message>
        <source>The numbers as they are</source>
        <translation>Los números actuales</translation>
    </message>
    <message>
        <source>The selected combination</source>
        <translation>La combinación seleccionada</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>Alt+A</source>
        <translation>Alt+A</translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation>Alt+B</translation>
    </message>
    <message>
        <source>Keep the combination that is selected now</source>
        <translation>Conservar la combinación seleccionada ahora</translation>
    </message>
    <message>
        <source>Open a saved run…</source>
        <translation>Abrir una ejecución guardada…</translation>
    </message>
    <message>
        <source>Open a saved run</source>
        <translation>Abrir una ejecución guardada</translation>
    </message>
    <message>
        <source>Runs (*.gbrun);;All files (*)</source>
        <translation>Ejecuciones (*.gbrun);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>They cover different periods, so they have no tick to compare</source>
        <translation>Abarcan períodos distintos, así que no tienen ningún tick que comparar</translation>
    </message>
    <message>
        <source>They first decide differently at %1</source>
        <translation>Deciden distinto por primera vez en %1</translation>
    </message>
    <message>
        <source>They decide alike at every tick from %1 to %2</source>
        <translation>Deciden igual en cada tick de %1 a %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Their phases have different names, so only orders were compared.</source>
        <translation>Sus fases tienen nombres distintos, así que solo se compararon las órdenes.</translation>
    </message>
    <message>
        <source>Their inputs are the same.</source>
        <translation>Sus datos de entrada son iguales.</translation>
    </message>
    <message>
        <source>%1 %2 · trades: %3 · profit factor %4 · drawdown %5</source>
        <translation>%1 %2 · operaciones: %3 · factor de beneficio %4 · drawdown %5</translation>
    </message>
    <message>
        <source>It has no bar at that time.</source>
        <translation>No tiene ninguna barra a esa hora.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ConnectionGuide</name>
    <message>
        <source>Connect MetaTrader 5</source>
        <translation>Conectar MetaTrader 5</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>No falta nada.</translation>
    </message>
    <message>
        <source>Step %1 is missing: %2</source>
        <translation>Falta el paso %1: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún no se sabe</translation>
    </message>
</context>
<context>
    <name>gb::ui::ConversationList</name>
    <message>
        <source>Conversation</source>
        <translation>Conversación</translation>
    </message>
</context>
<context>
    <name>gb::ui::ConversationPanel</name>
    <message>
        <source>%1 closed</source>
        <translation>cierre de %1</translation>
    </message>
    <message>
        <source>Reading the conversation</source>
        <translation>Leyendo la conversación</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>Filter the conversation</source>
        <translation>Filtrar la conversación</translation>
    </message>
    <message>
        <source>Alt+C</source>
        <translation>Alt+C</translation>
    </message>
    <message>
        <source>What the engine thought at each tick of a run is told here.</source>
        <translation>Aquí se cuenta lo que pensó el motor en cada tick de una ejecución.</translation>
    </message>
    <message>
        <source>Search the whole run</source>
        <translation>Buscar en toda la ejecución</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>Todos los roles</translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation>Todos los tipos</translation>
    </message>
    <message>
        <source>Show routine hand-overs</source>
        <translation>Mostrar traspasos de rutina</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>No message matches so far.</source>
        <translation>Ningún mensaje coincide por ahora.</translation>
    </message>
    <message>
        <source>No message matches.</source>
        <translation>Ningún mensaje coincide.</translation>
    </message>
    <message>
        <source>1 quiet tick</source>
        <translation>1 tick sin novedad</translation>
    </message>
    <message>
        <source>%1 quiet ticks</source>
        <translation>%1 ticks sin novedad</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>Show earlier</source>
        <translation>Ver anteriores</translation>
    </message>
    <message>
        <source>Show later</source>
        <translation>Ver posteriores</translation>
    </message>
</context>
<context>
    <name>gb::ui::DataPicker</name>
    <message>
        <source>Price data</source>
        <translation>Datos de precios</translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation>Alt+D</translation>
    </message>
    <message>
        <source>Open price files…</source>
        <translation>Abrir archivos de precios…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Demo market (synthetic)</source>
        <translation>Mercado demo (sintético)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Review's data and settings</source>
        <translation>Datos y ajustes de Revisión</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>Open price files</source>
        <translation>Abrir archivos de precios</translation>
    </message>
    <message>
        <source>Price files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Archivos de precios (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>gb::ui::DataView</name>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Timeframe</source>
        <translation>Temporalidad</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primera</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Lagunas</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>Reloj de los datos</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Opening the history</source>
        <translation>Abriendo el historial</translation>
    </message>
    <message>
        <source>Opening the history was cancelled.</source>
        <translation>Se canceló la apertura del historial.</translation>
    </message>
    <message>
        <source>Reading prices</source>
        <translation>Leyendo precios</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>Historial importado</translation>
    </message>
    <message>
        <source>Periods and files</source>
        <translation>Períodos y archivos</translation>
    </message>
    <message>
        <source>Import price files…</source>
        <translation>Importar archivos de precios…</translation>
    </message>
    <message>
        <source>Import price files</source>
        <translation>Importar archivos de precios</translation>
    </message>
    <message>
        <source>Price files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Archivos de precios (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Playbooks, rulebooks and runs hold no prices to import. Open them in Review.</source>
        <translation>Los playbooks, reglamentos y ejecuciones no contienen precios que importar. Ábralos en Revisión.</translation>
    </message>
    <message>
        <source>Backtest in Review</source>
        <translation>Backtest en Revisión</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation>Ctrl+Shift+Del</translation>
    </message>
    <message>
        <source>Read the history again</source>
        <translation>Releer el historial</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Save the specification</source>
        <translation>Guardar la especificación</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Specification</source>
        <translation>Especificación</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>No prices have been imported. Drop files of bars or ticks here: they are merged by symbol, and open at once from then on.</source>
        <translation>No se han importado precios. Suelte aquí archivos de barras o ticks: se combinan por símbolo, y desde entonces se abren al instante.</translation>
    </message>
    <message>
        <source>%1: %2 %3 bars, %4 digits</source>
        <translation>%1: %2 barras de %3, %4 dígitos</translation>
    </message>
    <message>
        <source>A symbol's contract size, lots and periods appear here.</source>
        <translation>Aquí aparecen el tamaño de contrato, los lotes y los períodos de un símbolo.</translation>
    </message>
    <message>
        <source>The selected symbol's candles appear here.</source>
        <translation>Aquí aparecen las velas del símbolo seleccionado.</translation>
    </message>
    <message>
        <source>Opening the history…</source>
        <translation>Abriendo el historial…</translation>
    </message>
    <message>
        <source>The specification was not saved.</source>
        <translation>La especificación no se guardó.</translation>
    </message>
    <message>
        <source>The specification was saved.</source>
        <translation>Se guardó la especificación.</translation>
    </message>
    <message>
        <source>Delete the history</source>
        <translation>Eliminar el historial</translation>
    </message>
    <message>
        <source>Delete all the imported bars of %1, and its specification? The files that they came from and saved runs stay.</source>
        <translation>¿Eliminar todas las barras importadas de %1 y su especificación? Los archivos de origen y las ejecuciones guardadas se conservan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>The history was not deleted.</source>
        <translation>El historial no se eliminó.</translation>
    </message>
</context>
<context>
    <name>gb::ui::DesignSession</name>
    <message>
        <source>Some unsaved work was not recovered.</source>
        <translation>Parte del trabajo sin guardar no se recuperó.</translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <translation>No se pudo leer la biblioteca.</translation>
    </message>
    <message>
        <source>Your unsaved edits were recovered.</source>
        <translation>Se recuperaron sus cambios sin guardar.</translation>
    </message>
    <message>
        <source>The playbook could not be opened.</source>
        <translation>No se pudo abrir el playbook.</translation>
    </message>
    <message>
        <source>New playbook</source>
        <translation>Nuevo playbook</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creado</translation>
    </message>
    <message>
        <source>New rulebook</source>
        <translation>Nuevo reglamento</translation>
    </message>
    <message>
        <source>From the example</source>
        <translation>Del ejemplo</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>Importado de %1</translation>
    </message>
    <message>
        <source>The playbook could not be imported.</source>
        <translation>No se pudo importar el playbook.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>Copied from %1</source>
        <translation>Copiado de %1</translation>
    </message>
    <message>
        <source>No version was added to the library.</source>
        <translation>No se añadió ninguna versión a la biblioteca.</translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation>Guardado como versión %1.</translation>
    </message>
    <message>
        <source>Nothing was saved. To save in the library alone, choose Unlink from the file.</source>
        <translation>No se guardó nada. Para guardar solo en la biblioteca, elija Desvincular del archivo.</translation>
    </message>
    <message>
        <source>Not saved: the file has changed on disk.</source>
        <translation>No se guardó: el archivo cambió en el disco.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>No se eliminó nada.</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Descartar los cambios</translation>
    </message>
    <message>
        <source>The edits were discarded. Undo brings them back.</source>
        <translation>Se descartaron los cambios. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>Unsaved edits, set aside</source>
        <translation>Cambios sin guardar, apartados</translation>
    </message>
    <message>
        <source>The linked file could not be read.</source>
        <translation>No se pudo leer el archivo vinculado.</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Cambió en el disco</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>Recargar el archivo</translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded. Undo brings back the text before.</source>
        <translation>El archivo cambió en el disco y se recargó. Deshacer recupera el texto anterior.</translation>
    </message>
    <message>
        <source>Use the file's text</source>
        <translation>Usar el texto del archivo</translation>
    </message>
    <message>
        <source>The file is still linked.</source>
        <translation>El archivo sigue vinculado.</translation>
    </message>
    <message>
        <source>The proposal was not applied.</source>
        <translation>La propuesta no se aplicó.</translation>
    </message>
    <message>
        <source>Apply the proposal</source>
        <translation>Aplicar la propuesta</translation>
    </message>
    <message>
        <source>“%1” has the same id, so the two share a chat and a journal.</source>
        <translation>«%1» tiene el mismo id, así que ambos comparten chat y diario.</translation>
    </message>
</context>
<context>
    <name>gb::ui::DesignView</name>
    <message>
        <source>For Open in Review. Design always runs past the pause.</source>
        <translation>Para Abrir en Revisión. Diseño siempre continúa tras la pausa.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation>Alt+1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation>Alt+2</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation>Alt+3</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Alt+4</source>
        <translation>Alt+4</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Alt+5</source>
        <translation>Alt+5</translation>
    </message>
    <message>
        <source>Backtest</source>
        <translation>Backtest</translation>
    </message>
    <message>
        <source>Alt+6</source>
        <translation>Alt+6</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>Ajustes de ejecución</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Give the graph more room</source>
        <translation>Dar más espacio al grafo</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>Go to the next finding</source>
        <translation>Ir al siguiente hallazgo</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Read the data and run again</source>
        <translation>Leer los datos y ejecutar de nuevo</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Deshacer %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Rehacer %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>Abrir en Revisión</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Unsaved edits of a playbook could not be written, so quitting would lose them. Make room on the disk, or export a copy to another.

%1</source>
        <translation>No se pudieron escribir los cambios sin guardar de un playbook, así que se perderían al salir. Libere espacio en el disco, o exporte una copia a otro.

%1</translation>
    </message>
    <message>
        <source>The new name “%1” was not accepted, so quitting would lose it.</source>
        <translation>El nuevo nombre “%1” no se aceptó, así que se perdería al salir.</translation>
    </message>
    <message>
        <source>v%1</source>
        <translation>v%1</translation>
    </message>
    <message>
        <source>the text as opened</source>
        <translation>el texto tal como se abrió</translation>
    </message>
    <message>
        <source>the example</source>
        <translation>el ejemplo</translation>
    </message>
    <message>
        <source>v%1 · edited</source>
        <translation>v%1 · editado</translation>
    </message>
    <message>
        <source>v%1 · saved</source>
        <translation>v%1 · guardado</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>sin guardar</translation>
    </message>
    <message>
        <source>example</source>
        <translation>ejemplo</translation>
    </message>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>Se canceló la ejecución.</translation>
    </message>
    <message>
        <source>Running the backtest…</source>
        <translation>Ejecutando el backtest…</translation>
    </message>
    <message>
        <source>The backtest runs once there are no errors.</source>
        <translation>El backtest se ejecuta cuando no haya errores.</translation>
    </message>
    <message>
        <source>Last valid edit</source>
        <translation>Última edición válida</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1, frente a %2</translation>
    </message>
    <message>
        <source>%1 bars of %2 · run in %3 ms</source>
        <translation>%1 barras de %2 · ejecutado en %3 ms</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Hallazgos (%1)</translation>
    </message>
</context>
<context>
    <name>gb::ui::DrawingTools</name>
    <message>
        <source>Drawing tools</source>
        <translation>Herramientas de dibujo</translation>
    </message>
    <message>
        <source>Horizontal line</source>
        <translation>Línea horizontal</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Trend line</source>
        <translation>Línea de tendencia</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Fibonacci retracement</source>
        <translation>Retroceso de Fibonacci</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Delete the selected drawing</source>
        <translation>Eliminar el dibujo seleccionado</translation>
    </message>
    <message>
        <source>Undo the last change to a drawing</source>
        <translation>Deshacer el último cambio en un dibujo</translation>
    </message>
    <message>
        <source>Redo the change to a drawing</source>
        <translation>Rehacer el cambio en un dibujo</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Hide the drawings</source>
        <translation>Ocultar los dibujos</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Try again to read and save the drawings</source>
        <translation>Reintentar leer y guardar los dibujos</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Stop drawing</source>
        <translation>Dejar de dibujar</translation>
    </message>
    <message>
        <source>Your changes to the drawings of %1 are not saved. The warning button tries again.</source>
        <translation>Sus cambios en los dibujos de %1 no están guardados. El botón de advertencia lo reintenta.</translation>
    </message>
    <message>
        <source>The drawings of %1 could not be read. They are left as they are.</source>
        <translation>No se pudieron leer los dibujos de %1. Quedan intactos.</translation>
    </message>
</context>
<context>
    <name>gb::ui::EntryChart</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>There is no chart, since the run's file cannot be opened.
%1</source>
        <translation>No hay gráfico, porque no se puede abrir el archivo de la ejecución.
%1</translation>
    </message>
    <message>
        <source>Opening the chart</source>
        <translation>Abriendo el gráfico</translation>
    </message>
    <message>
        <source>Opening the chart was cancelled.</source>
        <translation>Se canceló la apertura del gráfico.</translation>
    </message>
    <message>
        <source>Opening the chart…</source>
        <translation>Abriendo el gráfico…</translation>
    </message>
</context>
<context>
    <name>gb::ui::ExportMenu</name>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Save and export</source>
        <translation>Guardar y exportar</translation>
    </message>
    <message>
        <source>Alt+E</source>
        <translation>Alt+E</translation>
    </message>
    <message>
        <source>Save the report as a web page…</source>
        <translation>Guardar el informe como página web…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>report.html</source>
        <translation>report.html</translation>
    </message>
    <message>
        <source>Save the report as JSON…</source>
        <translation>Guardar el informe como JSON…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Reports (*.json)</source>
        <translation>Informes (*.json)</translation>
    </message>
    <message>
        <source>report.json</source>
        <translation>report.json</translation>
    </message>
    <message>
        <source>Save the trades as CSV…</source>
        <translation>Guardar las operaciones como CSV…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Trades (*.csv)</source>
        <translation>Operaciones (*.csv)</translation>
    </message>
    <message>
        <source>trades.csv</source>
        <translation>trades.csv</translation>
    </message>
    <message>
        <source>Logs (*.json)</source>
        <translation>Registros (*.json)</translation>
    </message>
    <message>
        <source>log.json</source>
        <translation>log.json</translation>
    </message>
    <message>
        <source>Save the log of the candles in view…</source>
        <translation>Guardar el registro de las velas visibles…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Save the log of every change…</source>
        <translation>Guardar el registro de todos los cambios…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>Save the chart as PNG…</source>
        <translation>Guardar el gráfico como PNG…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>chart.png</source>
        <translation>chart.png</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>Copiar el gráfico</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>El gráfico está en el portapapeles.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>gb::ui::FilterBar</name>
    <message>
        <source>Clear the filters</source>
        <translation>Borrar los filtros</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>Buscar en el diario</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Alt+U</source>
        <translation>Alt+U</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>Playbook</translation>
    </message>
    <message>
        <source>Alt+P</source>
        <translation>Alt+P</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation>Alt+R</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Alt+Y</source>
        <translation>Alt+Y</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Divisa</translation>
    </message>
    <message>
        <source>Alt+C</source>
        <translation>Alt+C</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Alt+I</source>
        <translation>Alt+I</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Alt+T</source>
        <translation>Alt+T</translation>
    </message>
    <message>
        <source>Search notes, tags, exits…</source>
        <translation>Buscar notas, etiquetas, salidas…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation>Alt+D</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Todas las fechas</translation>
    </message>
    <message>
        <source>Closed from</source>
        <translation>Cerradas desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Show these days</source>
        <translation>Mostrar estos días</translation>
    </message>
    <message>
        <source>Run %1 · %2 · %3</source>
        <translation>Ejecución %1 · %2 · %3</translation>
    </message>
    <message>
        <source>All playbooks</source>
        <translation>Todos los playbooks</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Todas las ejecuciones</translation>
    </message>
    <message>
        <source>All symbols</source>
        <translation>Todos los símbolos</translation>
    </message>
    <message>
        <source>All account currencies</source>
        <translation>Todas las divisas de cuenta</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Ambos lados</translation>
    </message>
    <message>
        <source>All outcomes</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>With or without tags</source>
        <translation>Con o sin etiquetas</translation>
    </message>
</context>
<context>
    <name>gb::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sin coincidencias</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>Coincidencias: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>Reemplazos: %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::FindingNotes</name>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarlo</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>Insertar %1</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <source>Quick fix (%1)</source>
        <translation>Corrección rápida (%1)</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Corrección rápida</translation>
    </message>
</context>
<context>
    <name>gb::ui::Form</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>At market</source>
        <translation>A mercado</translation>
    </message>
    <message>
        <source>Limit order</source>
        <translation>Orden límite</translation>
    </message>
    <message>
        <source>Stop order</source>
        <translation>Orden stop</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The largest lot</source>
        <translation>El lote máximo</translation>
    </message>
    <message>
        <source>In lots</source>
        <translation>En lotes</translation>
    </message>
    <message>
        <source>By risk at the stop</source>
        <translation>Por riesgo en el stop</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>This does nothing. Pick an action.</source>
        <translation>Esto no hace nada. Elija una acción.</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>Añadir acción</translation>
    </message>
    <message>
        <source>+ Action</source>
        <translation>+ Acción</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Entonces</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>crosses above</source>
        <translation>cruza por encima de</translation>
    </message>
    <message>
        <source>crosses below</source>
        <translation>cruza por debajo de</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>any</source>
        <translation>algunas</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Venta</translation>
    </message>
    <message>
        <source>Signals only</source>
        <translation>Solo señales</translation>
    </message>
    <message>
        <source>Ask before entries</source>
        <translation>Preguntar antes de entrar</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número entero</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Verdadero o falso</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translation>aún sin medir</translation>
    </message>
    <message>
        <source>never reached in the backtest</source>
        <translation>nunca se alcanzó en el backtest</translation>
    </message>
    <message>
        <source>never had a value</source>
        <translation>nunca tuvo valor</translation>
    </message>
    <message>
        <source>true %1 · sole blocker %2×</source>
        <translation>verdadera %1 · único bloqueo %2×</translation>
    </message>
    <message>
        <source>How often it was true</source>
        <translation>Cuántas veces fue verdadera</translation>
    </message>
    <message>
        <source>It is measured by the backtest that follows each valid edit.</source>
        <translation>Se mide con el backtest que sigue a cada edición válida.</translation>
    </message>
    <message>
        <source>True in %1 of %2 evaluations. In %3 it alone kept the condition from holding.</source>
        <translation>Verdadera en %1 de %2 evaluaciones. En %3 fue la única que impidió que se cumpliera la condición.</translation>
    </message>
    <message>
        <source>Describe this rule</source>
        <translation>Describa esta regla</translation>
    </message>
    <message>
        <source>of these hold</source>
        <translation>de estas se cumplen</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Añadir grupo</translation>
    </message>
    <message>
        <source>+ Rule</source>
        <translation>+ Regla</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Añadir regla</translation>
    </message>
    <message>
        <source>+ Group</source>
        <translation>+ Grupo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>How often the whole condition held in the backtest, of the times that it was evaluated.</source>
        <translation>Cuántas veces se cumplió la condición entera en el backtest, de las que se evaluó.</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 error</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 errores</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 advertencia</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 advertencias</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Move, duplicate or remove</source>
        <translation>Mover, duplicar o quitar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>prioridad %1</translation>
    </message>
    <message>
        <source>taken %1×</source>
        <translation>tomada %1×</translation>
    </message>
    <message>
        <source>Close unless it is managed next</source>
        <translation>Cerrar salvo que se gestione después</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Cerrarla</translation>
    </message>
    <message>
        <source>Keep it open</source>
        <translation>Mantenerla abierta</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>Añadir fase</translation>
    </message>
    <message>
        <source>+ Phase</source>
        <translation>+ Fase</translation>
    </message>
    <message>
        <source>Evaluate when a bar closes on</source>
        <translation>Evaluar al cerrar una barra de</translation>
    </message>
    <message>
        <source>+ Transition</source>
        <translation>+ Transición</translation>
    </message>
    <message>
        <source>Add transition</source>
        <translation>Añadir transición</translation>
    </message>
    <message>
        <source>Add management rule</source>
        <translation>Añadir regla de gestión</translation>
    </message>
    <message>
        <source>Add hold rule</source>
        <translation>Añadir regla de mantenimiento</translation>
    </message>
    <message>
        <source>Change the indicator</source>
        <translation>Cambiar el indicador</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation>Cambiar el tipo</translation>
    </message>
    <message>
        <source>Add indicator</source>
        <translation>Añadir indicador</translation>
    </message>
    <message>
        <source>+ Indicator</source>
        <translation>+ Indicador</translation>
    </message>
    <message>
        <source>Add an indicator, and rules can read its outputs.</source>
        <translation>Añada un indicador y las reglas podrán leer sus salidas.</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
    <message>
        <source>+ Variable</source>
        <translation>+ Variable</translation>
    </message>
    <message>
        <source>A variable carries a value, such as a level, from one phase to the next.</source>
        <translation>Una variable lleva un valor, como un nivel, de una fase a la siguiente.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Verdadera</translation>
    </message>
    <message>
        <source>Not renamed: %1</source>
        <translation>No se renombró: %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Enter renames it, and every reference to it.</source>
        <translation>Enter cambia el nombre, también en todas sus referencias.</translation>
    </message>
    <message>
        <source>none, or a price</source>
        <translation>ninguno, o un precio</translation>
    </message>
</context>
<context>
    <name>gb::ui::GraphPanel</name>
    <message>
        <source>Name of the phase</source>
        <translation>Nombre de la fase</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>Añadir fase</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Try earlier</source>
        <translation>Evaluar antes</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Try later</source>
        <translation>Evaluar después</translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation>Ctrl+Down</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Draft the short side from the long, or the long from the short (%1)</source>
        <translation>Esbozar el lado corto a partir del largo, o el largo a partir del corto (%1)</translation>
    </message>
    <message>
        <source>Mirror from here</source>
        <translation>Reflejar desde aquí</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>No phases yet. Choose Add phase, or double-click here.</source>
        <translation>Aún no hay fases. Elija Añadir fase, o haga doble clic aquí.</translation>
    </message>
    <message>
        <source>The graph shows once the source is valid JSON.</source>
        <translation>El grafo aparece cuando la fuente sea JSON válido.</translation>
    </message>
    <message>
        <source>As it was when the source last parsed</source>
        <translation>Tal como estaba la última vez que la fuente fue válida</translation>
    </message>
    <message>
        <source>Drag its + to a phase to connect</source>
        <translation>Arrastre su + a una fase para conectar</translation>
    </message>
    <message>
        <source>Drag its arrowhead to redirect it</source>
        <translation>Arrastre su punta de flecha para redirigirla</translation>
    </message>
    <message>
        <source>After a timeout, go to</source>
        <translation>Al agotarse el tiempo, ir a</translation>
    </message>
    <message>
        <source>When the trade closes, go to</source>
        <translation>Al cerrarse la operación, ir a</translation>
    </message>
    <message>
        <source>Lead to</source>
        <translation>Llevar a</translation>
    </message>
    <message>
        <source>Add a transition to</source>
        <translation>Añadir una transición a</translation>
    </message>
    <message>
        <source>Add a phase here</source>
        <translation>Añadir una fase aquí</translation>
    </message>
</context>
<context>
    <name>gb::ui::GuardDialog</name>
    <message>
        <source>The account guard was not changed.</source>
        <translation>La guardia de cuenta no se modificó.</translation>
    </message>
    <message>
        <source>Account guard</source>
        <translation>Guardia de cuenta</translation>
    </message>
    <message>
        <source>Set the limits</source>
        <translation>Fijar los límites</translation>
    </message>
    <message>
        <source>Starting balance</source>
        <translation>Saldo inicial</translation>
    </message>
    <message>
        <source>Daily loss limit</source>
        <translation>Límite de pérdida diaria</translation>
    </message>
    <message>
        <source>The day starts at</source>
        <translation>El día empieza a las</translation>
    </message>
    <message>
        <source>On the clock of</source>
        <translation>Según el reloj de</translation>
    </message>
    <message>
        <source>Total loss limit</source>
        <translation>Límite de pérdida total</translation>
    </message>
    <message>
        <source>It trails the highest equity</source>
        <translation>Sigue al patrimonio máximo</translation>
    </message>
    <message>
        <source>Close everything near a limit</source>
        <translation>Cerrar todo cerca de un límite</translation>
    </message>
    <message>
        <source>With this much left</source>
        <translation>Cuando quede</translation>
    </message>
    <message>
        <source>none; or a sum, or a share like 5%</source>
        <translation>ninguno; o un importe, o un porcentaje como 5%</translation>
    </message>
    <message>
        <source>Looking up the zone…</source>
        <translation>Buscando la zona…</translation>
    </message>
    <message>
        <source>The starting balance</source>
        <translation>El saldo inicial</translation>
    </message>
    <message>
        <source>With no limit, the guard is off.</source>
        <translation>Sin límites, la guardia está desactivada.</translation>
    </message>
    <message>
        <source>An entry is refused if it has no stop, or if its stop could breach a limit.</source>
        <translation>Se rechaza una entrada si no tiene stop, o si su stop podría rebasar un límite.</translation>
    </message>
    <message>
        <source>With %1 left, all is closed, also what was opened in MetaTrader.</source>
        <translation>Cuando queden %1 se cierra todo, también lo abierto en MetaTrader.</translation>
    </message>
    <message>
        <source>EQUITY IS THERE ALREADY: the guard trips at once.</source>
        <translation>EL PATRIMONIO YA ESTÁ AHÍ: la guardia salta de inmediato.</translation>
    </message>
    <message>
        <source>What the day has lost so far counts.</source>
        <translation>Cuenta lo que ya se ha perdido en el día.</translation>
    </message>
</context>
<context>
    <name>gb::ui::GuardStrip</name>
    <message>
        <source>Account guard…</source>
        <translation>Guardia de cuenta…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>The account guard's room</source>
        <translation>Holgura de la guardia de cuenta</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>TRIPPED</source>
        <translation>SALTÓ</translation>
    </message>
    <message>
        <source>Set a daily and a total loss limit for the account.</source>
        <translation>Fije un límite de pérdida diaria y uno total para la cuenta.</translation>
    </message>
    <message>
        <source>%1 is left of the daily limit of %2.</source>
        <translation>Quedan %1 del límite diario de %2.</translation>
    </message>
    <message>
        <source>%1 is left of the total limit of %2.</source>
        <translation>Quedan %1 del límite total de %2.</translation>
    </message>
    <message>
        <source>It has tripped, and refuses every entry.</source>
        <translation>Ha saltado y rechaza toda entrada.</translation>
    </message>
    <message>
        <source>A new entry's stop must lose less than %1.</source>
        <translation>El stop de una entrada nueva debe perder menos de %1.</translation>
    </message>
    <message>
        <source>Positions and orders that have no stop, and so no bound: %1.</source>
        <translation>Posiciones y órdenes sin stop y, por tanto, sin tope: %1.</translation>
    </message>
    <message>
        <source>Guard off</source>
        <translation>Sin guardia</translation>
    </message>
</context>
<context>
    <name>gb::ui::GuidePages</name>
    <message>
        <source>None in the usual places</source>
        <translation>Ninguna en los lugares habituales</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontradas</translation>
    </message>
    <message>
        <source>MetaTrader's data folder</source>
        <translation>Carpeta de datos de MetaTrader</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>Elegir otra carpeta…</translation>
    </message>
    <message>
        <source>Install the files</source>
        <translation>Instalar los archivos</translation>
    </message>
    <message>
        <source>Choose libzmq</source>
        <translation>Elegir libzmq</translation>
    </message>
    <message>
        <source>Libraries (*.dll)</source>
        <translation>Bibliotecas (*.dll)</translation>
    </message>
    <message>
        <source>Choose the DLL…</source>
        <translation>Elegir la DLL…</translation>
    </message>
    <message>
        <source>Show its folder</source>
        <translation>Mostrar su carpeta</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Command port</source>
        <translation>Puerto de comandos</translation>
    </message>
    <message>
        <source>Event port</source>
        <translation>Puerto de eventos</translation>
    </message>
    <message>
        <source>Make one and copy it</source>
        <translation>Generar uno y copiarlo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Copy the token</source>
        <translation>Copiar el token</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>the last one used, or ny+7</source>
        <translation>la última usada, o ny+7</translation>
    </message>
    <message>
        <source>In playbooks</source>
        <translation>En los playbooks</translation>
    </message>
    <message>
        <source>At the broker</source>
        <translation>En el bróker</translation>
    </message>
    <message>
        <source>A name is missing.</source>
        <translation>Falta un nombre.</translation>
    </message>
    <message>
        <source>Give both.</source>
        <translation>Indique ambos.</translation>
    </message>
    <message>
        <source>The broker has no symbol %1.</source>
        <translation>El bróker no tiene el símbolo %1.</translation>
    </message>
    <message>
        <source>Spell it as MetaTrader's Market Watch does.</source>
        <translation>Escríbalo como en la Observación del mercado de MetaTrader.</translation>
    </message>
    <message>
        <source>Map it</source>
        <translation>Asociar</translation>
    </message>
    <message>
        <source>Mapped names</source>
        <translation>Nombres asociados</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Until then the token lasts only for this run, unless GLASSBOX_MT5_TOKEN holds it.</source>
        <translation>Hasta entonces, el token solo dura esta sesión, salvo que esté en GLASSBOX_MT5_TOKEN.</translation>
    </message>
    <message>
        <source>The symbol names were not read.</source>
        <translation>No se leyeron los nombres de los símbolos.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>gb::ui::GuideSteps</name>
    <message>
        <source>It is %1</source>
        <translation>Es %1</translation>
    </message>
    <message>
        <source>No folder has been chosen.</source>
        <translation>No se ha elegido ninguna carpeta.</translation>
    </message>
    <message>
        <source>There is no longer a terminal in %1</source>
        <translation>Ya no hay un terminal en %1</translation>
    </message>
    <message>
        <source>Choose the terminal's folder first.</source>
        <translation>Elija antes la carpeta del terminal.</translation>
    </message>
    <message>
        <source>This version's files are there.</source>
        <translation>Los archivos de esta versión están ahí.</translation>
    </message>
    <message>
        <source>They are not installed.</source>
        <translation>No están instalados.</translation>
    </message>
    <message>
        <source>The files there are another version's, or have been changed.</source>
        <translation>Los archivos que hay son de otra versión, o se modificaron.</translation>
    </message>
    <message>
        <source>A 64-bit libzmq.dll is there.</source>
        <translation>Hay una libzmq.dll de 64 bits.</translation>
    </message>
    <message>
        <source>There is no libzmq.dll in MQL5\Libraries.</source>
        <translation>No hay libzmq.dll en MQL5\Libraries.</translation>
    </message>
    <message>
        <source>The libzmq.dll there is not a 64-bit Windows library.</source>
        <translation>La libzmq.dll que hay no es una biblioteca de Windows de 64 bits.</translation>
    </message>
    <message>
        <source>Glassbox.ex5 is up to date.</source>
        <translation>Glassbox.ex5 está al día.</translation>
    </message>
    <message>
        <source>Glassbox.ex5 is missing, or older than its sources.</source>
        <translation>Glassbox.ex5 falta, o es anterior a su código fuente.</translation>
    </message>
    <message>
        <source>The broker's symbols are being read.</source>
        <translation>Se están leyendo los símbolos del bróker.</translation>
    </message>
    <message>
        <source>The broker has every symbol of the watchlist and the charts.</source>
        <translation>El bróker tiene todos los símbolos de la lista de seguimiento y de los gráficos.</translation>
    </message>
    <message>
        <source>Nothing is needed: the Expert Advisor answers.</source>
        <translation>No hace falta nada: el Asesor Experto responde.</translation>
    </message>
    <message>
        <source>Trading is allowed.</source>
        <translation>Se permite operar.</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1 está desactivado.</translation>
    </message>
    <message>
        <source>The server is at %1 from UTC now, as the zone says.</source>
        <translation>El servidor está ahora a %1 de UTC, como indica la zona.</translation>
    </message>
    <message>
        <source>The server is at %1 from UTC now, and the zone is not. If it should be, check this computer's time.</source>
        <translation>El servidor está ahora a %1 de UTC, y la zona no. Si debería estarlo, revise la hora de este equipo.</translation>
    </message>
    <message>
        <source>Terminal's folder</source>
        <translation>Carpeta del terminal</translation>
    </message>
    <message>
        <source>Expert Advisor</source>
        <translation>Asesor Experto</translation>
    </message>
    <message>
        <source>ZeroMQ library</source>
        <translation>Biblioteca ZeroMQ</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Compilación</translation>
    </message>
    <message>
        <source>Token and ports</source>
        <translation>Token y puertos</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>Server's clock</source>
        <translation>Reloj del servidor</translation>
    </message>
    <message>
        <source>Symbol names</source>
        <translation>Nombres de símbolos</translation>
    </message>
    <message>
        <source>Choose the data folder of your MetaTrader 5, which holds MQL5. In MetaTrader, File &gt; Open Data Folder shows it.</source>
        <translation>Elija la carpeta de datos de su MetaTrader 5, que contiene MQL5. En MetaTrader, se ve con Archivo &gt; Abrir carpeta de datos.</translation>
    </message>
    <message>
        <source>The Expert Advisor relays quotes and orders. Its sources go to MQL5\Experts\Glassbox. It has only been tried in a simulated terminal, so start on a demo account.</source>
        <translation>El Asesor Experto transmite cotizaciones y órdenes. Su código fuente va en MQL5\Experts\Glassbox. Solo se ha probado en un terminal simulado, así que empiece con una cuenta demo.</translation>
    </message>
    <message>
        <source>The Expert Advisor needs a 64-bit Windows build of libzmq 4. The step before installs one if it came with Glassbox. If not, get one from zeromq.org and choose its DLL. A libsodium.dll beside it is copied too.</source>
        <translation>El Asesor Experto necesita una compilación de libzmq 4 para Windows de 64 bits. El paso anterior instala una si venía con Glassbox. Si no, obtenga una en zeromq.org y elija su DLL. Si hay una libsodium.dll a su lado, también se copia.</translation>
    </message>
    <message>
        <source>Open Glassbox.mq5 in MetaEditor, and press F7.</source>
        <translation>Abra Glassbox.mq5 en MetaEditor y pulse F7.</translation>
    </message>
    <message>
        <source>The token is a password between Glassbox and the Expert Advisor: whoever has it can trade the account. Make one, and paste it into the Expert Advisor's inputs, which also have the two ports.</source>
        <translation>El token es una contraseña entre Glassbox y el Asesor Experto: quien lo tenga puede operar en la cuenta. Genere uno y péguelo en los parámetros de entrada del Asesor Experto, donde también están los dos puertos.</translation>
    </message>
    <message>
        <source>In MetaTrader, drag Glassbox from the Navigator onto one chart. Tick Allow DLL imports, and enter the token. The Experts tab should say that it is listening. Connecting sends no order.</source>
        <translation>En MetaTrader, arrastre Glassbox desde el Navegador a un solo gráfico. Marque Permitir importación de DLL e introduzca el token. La pestaña Expertos debería indicar que está a la escucha. Conectar no envía ninguna orden.</translation>
    </message>
    <message>
        <source>Turn on Algo Trading in MetaTrader's toolbar, and tick Allow Algo Trading in the Expert Advisor's properties.</source>
        <translation>Active Trading algorítmico en la barra de herramientas de MetaTrader, y marque Permitir trading algorítmico en las propiedades del Asesor Experto.</translation>
    </message>
    <message>
        <source>Most servers keep ny+7: New York's time and seven hours. Others keep UTC, an offset such as +02:00, or a zone such as Europe/Athens. A fixed offset is wrong for a server that has summer time.</source>
        <translation>La mayoría de los servidores usan ny+7: la hora de Nueva York más siete horas. Otros usan UTC, un desfase como +02:00 o una zona como Europe/Athens. Un desfase fijo es incorrecto para un servidor con horario de verano.</translation>
    </message>
    <message>
        <source>A suffix, as in XAUUSD.a, is found by itself. Map a name if your broker calls it something else, such as GOLD, or has two that fit.</source>
        <translation>Un sufijo, como en XAUUSD.a, se detecta solo. Asocie un nombre si su bróker lo llama de otra forma, como GOLD, o tiene dos que encajan.</translation>
    </message>
    <message>
        <source>This is known once the terminal is linked.</source>
        <translation>Esto se sabrá cuando el terminal esté enlazado.</translation>
    </message>
    <message>
        <source>Glassbox has a token.</source>
        <translation>Glassbox tiene un token.</translation>
    </message>
    <message>
        <source>There is no token yet.</source>
        <translation>Aún no hay token.</translation>
    </message>
    <message>
        <source>Glassbox is not connected.</source>
        <translation>Glassbox no está conectado.</translation>
    </message>
    <message>
        <source>Linked to account %1 on %2.</source>
        <translation>Enlazado a la cuenta %1 en %2.</translation>
    </message>
    <message>
        <source>Waiting for the terminal.</source>
        <translation>Esperando al terminal.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ImportDialog</name>
    <message>
        <source>How the files are read</source>
        <translation>Cómo se leen los archivos</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import %1 files</source>
        <translation>Importar %1 archivos</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Symbol shown</source>
        <translation>Símbolo mostrado</translation>
    </message>
    <message>
        <source>Bars in conflict</source>
        <translation>Barras en conflicto</translation>
    </message>
    <message>
        <source>Settle the conflicts…</source>
        <translation>Resolver los conflictos…</translation>
    </message>
    <message>
        <source>Keep the stored bars</source>
        <translation>Conservar las barras guardadas</translation>
    </message>
    <message>
        <source>Take the file's bars</source>
        <translation>Usar las barras del archivo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The candles appear here once the file can be read.</source>
        <translation>Las velas aparecen aquí cuando se pueda leer el archivo.</translation>
    </message>
    <message>
        <source>What was read, assumed and found odd appears here.</source>
        <translation>Aquí aparece lo leído, lo supuesto y lo que resultó extraño.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
</context>
<context>
    <name>gb::ui::Inspector</name>
    <message>
        <source>to %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Parts of the playbook</source>
        <translation>Partes del playbook</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>Playbook</translation>
    </message>
    <message>
        <source>The forms wait until the source is valid JSON.</source>
        <translation>Los formularios esperan a que la fuente sea JSON válido.</translation>
    </message>
    <message>
        <source>Show the error</source>
        <translation>Mostrar el error</translation>
    </message>
</context>
<context>
    <name>gb::ui::InstancePanels</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Follow the latest decision</source>
        <translation>Seguir la última decisión</translation>
    </message>
    <message>
        <source>Ctrl+End</source>
        <translation>Ctrl+End</translation>
    </message>
    <message>
        <source>An armed playbook's phases are drawn here, with the present one lit.</source>
        <translation>Aquí se dibujan las fases de un playbook activado, con la actual resaltada.</translation>
    </message>
    <message>
        <source>An armed playbook's variables are listed here.</source>
        <translation>Aquí se listan las variables de un playbook activado.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>sin valor</translation>
    </message>
    <message>
        <source>This playbook has no variables.</source>
        <translation>Este playbook no tiene variables.</translation>
    </message>
    <message>
        <source>Each decision of an armed playbook is explained here, rule by rule.</source>
        <translation>Aquí se explica cada decisión de un playbook activado, regla por regla.</translation>
    </message>
    <message>
        <source>That candle is before the first decision that is kept here.</source>
        <translation>Esa vela es anterior a la primera decisión que se conserva aquí.</translation>
    </message>
    <message>
        <source>Nothing was evaluated in that candle: the phase was waiting for a close.</source>
        <translation>En esa vela no se evaluó nada: la fase esperaba un cierre.</translation>
    </message>
    <message>
        <source>It decides at the next close that its phase waits for.</source>
        <translation>Decide en el próximo cierre que espera su fase.</translation>
    </message>
    <message>
        <source>What an armed playbook thinks is told here as it happens.</source>
        <translation>Aquí se cuenta en el momento lo que piensa un playbook activado.</translation>
    </message>
    <message>
        <source>Signals only: no order is sent. These trades are on paper.</source>
        <translation>Solo señales: no se envía ninguna orden. Estas operaciones son simuladas.</translation>
    </message>
    <message>
        <source>A rulebook's model has no phases. Its setups are drawn on the chart.</source>
        <translation>El modelo de un reglamento no tiene fases. Sus setups se dibujan en el gráfico.</translation>
    </message>
</context>
<context>
    <name>gb::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
    </message>
</context>
<context>
    <name>gb::ui::JournalView</name>
    <message>
        <source>Read the journal again</source>
        <translation>Releer el diario</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Go to Review</source>
        <translation>Ir a Revisión</translation>
    </message>
    <message>
        <source>Alt+G</source>
        <translation>Alt+G</translation>
    </message>
    <message>
        <source>Export these trades as CSV…</source>
        <translation>Exportar estas operaciones como CSV…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export the journal</source>
        <translation>Exportar el diario</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Add a run file…</source>
        <translation>Añadir un archivo de ejecución…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Add runs to the journal</source>
        <translation>Añadir ejecuciones al diario</translation>
    </message>
    <message>
        <source>Glassbox runs (*.gbrun)</source>
        <translation>Ejecuciones de Glassbox (*.gbrun)</translation>
    </message>
    <message>
        <source>Open the trade in Review</source>
        <translation>Abrir la operación en Revisión</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Open the run in Review</source>
        <translation>Abrir la ejecución en Revisión</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>Show only its trades</source>
        <translation>Mostrar solo sus operaciones</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Delete the run…</source>
        <translation>Eliminar la ejecución…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation>Ctrl+Shift+Del</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>Abrir en Revisión</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Ejecuciones conservadas</translation>
    </message>
    <message>
        <source>Selected trade</source>
        <translation>Operación seleccionada</translation>
    </message>
    <message>
        <source>Figures by group</source>
        <translation>Cifras por grupo</translation>
    </message>
    <message>
        <source>Management and excursions</source>
        <translation>Gestión y excursiones</translation>
    </message>
    <message>
        <source>Win rates by entry condition</source>
        <translation>Tasas de acierto por condición de entrada</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Analytics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Your note or tags are not saved yet. They are held here and tried again.</source>
        <translation>Su nota o sus etiquetas aún no se han guardado. Se mantienen aquí y se reintentará.</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Working out the figures</source>
        <translation>Calculando las cifras</translation>
    </message>
    <message>
        <source>Working out the figures was cancelled.</source>
        <translation>Se canceló el cálculo de las cifras.</translation>
    </message>
    <message>
        <source>Reading the journal…</source>
        <translation>Leyendo el diario…</translation>
    </message>
    <message>
        <source>The journal could not be read.</source>
        <translation>No se pudo leer el diario.</translation>
    </message>
    <message>
        <source>The trades appear once the workspace can be read.</source>
        <translation>Las operaciones aparecen cuando se pueda leer el espacio de trabajo.</translation>
    </message>
    <message>
        <source>The figures could not be worked out.</source>
        <translation>No se pudieron calcular las cifras.</translation>
    </message>
    <message>
        <source>No trade passes the filters.</source>
        <translation>Ninguna operación pasa los filtros.</translation>
    </message>
    <message>
        <source>Trades shown: %1 of %2 · kept runs: %3</source>
        <translation>Operaciones mostradas: %1 de %2 · ejecuciones conservadas: %3</translation>
    </message>
    <message>
        <source>A selected trade shows its conditions, management, indicators and your notes here.</source>
        <translation>Aquí se muestran las condiciones, la gestión, los indicadores y sus notas de la operación seleccionada.</translation>
    </message>
    <message>
        <source>A selected trade is shown on its chart here.</source>
        <translation>Aquí se muestra la operación seleccionada en su gráfico.</translation>
    </message>
    <message>
        <source>Trades are grouped here by exit, session, volatility and management.</source>
        <translation>Aquí se agrupan las operaciones por salida, sesión, volatilidad y gestión.</translation>
    </message>
    <message>
        <source>Each entry condition's win rate is shown here.</source>
        <translation>Aquí se muestra la tasa de acierto de cada condición de entrada.</translation>
    </message>
    <message>
        <source>The profit of each day is shown here.</source>
        <translation>Aquí se muestra el beneficio de cada día.</translation>
    </message>
    <message>
        <source>The trade's indicators could not be read.</source>
        <translation>No se pudieron leer los indicadores de la operación.</translation>
    </message>
    <message>
        <source>Runs that you keep in Review are listed here. A saved run can be added too.</source>
        <translation>Aquí se listan las ejecuciones que conserve en Revisión. También puede añadir una ejecución guardada.</translation>
    </message>
    <message>
        <source>A note or tags in the journal could not be saved.</source>
        <translation>No se pudo guardar una nota o unas etiquetas del diario.</translation>
    </message>
    <message>
        <source>Keeping the run…</source>
        <translation>Conservando la ejecución…</translation>
    </message>
    <message>
        <source>The run was not added.</source>
        <translation>La ejecución no se añadió.</translation>
    </message>
    <message>
        <source>It is kept already, as run %1.</source>
        <translation>Ya se conserva, como ejecución %1.</translation>
    </message>
    <message>
        <source>It is kept as run %1.</source>
        <translation>Se conserva como ejecución %1.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Delete run %1 of %2?

Its file goes, with its bookmarks and its trades in the journal (%3).</source>
        <translation>¿Eliminar la ejecución %1 de %2?

Se elimina su archivo, con sus marcadores y sus operaciones del diario (%3).</translation>
    </message>
    <message>
        <source>Trades that lose your notes or tags: %1.</source>
        <translation>Operaciones que pierden las notas o etiquetas que les puso: %1.</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>Eliminar la ejecución</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Run %1 is deleted.</source>
        <translation>Se eliminó la ejecución %1.</translation>
    </message>
    <message>
        <source>The run could not be deleted.</source>
        <translation>No se pudo eliminar la ejecución.</translation>
    </message>
    <message>
        <source>Close a trade in Live, or keep a run in Review, and it is journalled here.</source>
        <translation>Cierre una operación en En vivo, o guarde una ejecución en Revisión, y se anotará aquí.</translation>
    </message>
</context>
<context>
    <name>gb::ui::LibraryActions</name>
    <message>
        <source>New blank playbook</source>
        <translation>Nuevo playbook en blanco</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>New rulebook</source>
        <translation>Nuevo reglamento</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Open a file, and save to it…</source>
        <translation>Abrir un archivo y guardar en él…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open a playbook or a rulebook</source>
        <translation>Abrir un playbook o un reglamento</translation>
    </message>
    <message>
        <source>Import a copy…</source>
        <translation>Importar una copia…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import playbooks or rulebooks</source>
        <translation>Importar playbooks o reglamentos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Versions…</source>
        <translation>Versiones…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Descartar los cambios</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5</source>
        <translation>Ctrl+Shift+F5</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Export a copy…</source>
        <translation>Exportar una copia…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Unlink from the file</source>
        <translation>Desvincular del archivo</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation>Ctrl+Shift+Del</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>From an example</source>
        <translation>Desde un ejemplo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Alt+F</source>
        <translation>Alt+F</translation>
    </message>
    <message>
        <source>Playbooks and rulebooks (*.json *.yaml *.yml);;All files (*)</source>
        <translation>Playbooks y reglamentos (*.json *.yaml *.yml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>playbook</source>
        <translation>playbook</translation>
    </message>
    <message>
        <source>Export the rulebook</source>
        <translation>Exportar el reglamento</translation>
    </message>
    <message>
        <source>Rulebooks (*.yaml *.yml)</source>
        <translation>Reglamentos (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Export the playbook</source>
        <translation>Exportar el playbook</translation>
    </message>
    <message>
        <source>Playbooks (*.json)</source>
        <translation>Playbooks (*.json)</translation>
    </message>
    <message>
        <source>Delete “%1” with all its versions (%2) and any unsaved edits? This cannot be undone.</source>
        <translation>¿Eliminar “%1” con todas sus versiones (%2) y los cambios sin guardar? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete the unsaved “%1”? This cannot be undone.</source>
        <translation>¿Eliminar “%1”, que no está guardado? No se puede deshacer.</translation>
    </message>
    <message>
        <source>The file %1 stays as it is.</source>
        <translation>El archivo %1 queda intacto.</translation>
    </message>
    <message>
        <source>Delete the rulebook</source>
        <translation>Eliminar el reglamento</translation>
    </message>
    <message>
        <source>Delete the playbook</source>
        <translation>Eliminar el playbook</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>gb::ui::LiveChart</name>
    <message>
        <source>No market is running. Choose one in the toolbar.</source>
        <translation>No hay ningún mercado en marcha. Elija uno en la barra de herramientas.</translation>
    </message>
    <message>
        <source>Click a symbol of the watchlist to chart it here.</source>
        <translation>Haga clic en un símbolo de la lista de seguimiento para ver aquí su gráfico.</translation>
    </message>
    <message>
        <source>Waiting for the candles of %1…</source>
        <translation>Esperando las velas de %1…</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
</context>
<context>
    <name>gb::ui::LiveDesk</name>
    <message>
        <source>Preparing the market</source>
        <translation>Preparando el mercado</translation>
    </message>
    <message>
        <source>No market is running.</source>
        <translation>No hay ningún mercado en marcha.</translation>
    </message>
    <message>
        <source>Choose one in the toolbar.</source>
        <translation>Elija uno en la barra de herramientas.</translation>
    </message>
    <message>
        <source>The kill switch could not be stored.</source>
        <translation>No se pudo guardar la parada de emergencia.</translation>
    </message>
    <message>
        <source>The live engine has stopped reporting. Check your positions in MetaTrader.</source>
        <translation>El motor en vivo dejó de informar. Revise sus posiciones en MetaTrader.</translation>
    </message>
    <message>
        <source>The market was changed or connected anew before the answer came.</source>
        <translation>Se cambió o reconectó el mercado antes de llegar la respuesta.</translation>
    </message>
    <message>
        <source>See what is armed and held, and do it again if it is missing.</source>
        <translation>Compruebe qué está activado y abierto, y repítalo si falta.</translation>
    </message>
</context>
<context>
    <name>gb::ui::LiveView</name>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Arm a playbook…</source>
        <translation>Activar un playbook…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Watchlist</source>
        <translation>Seguimiento</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Boleta</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Positions and orders</source>
        <translation>Posiciones y órdenes</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Playbooks</source>
        <translation>Playbooks</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Phase graph</source>
        <translation>Grafo de fases</translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
        <translation>Ctrl+F8</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation>Ctrl+F7</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversación</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Connect MetaTrader…</source>
        <translation>Conectar MetaTrader…</translation>
    </message>
    <message>
        <source>The market was not started.</source>
        <translation>El mercado no se inició.</translation>
    </message>
    <message>
        <source>The saved rulebook was not taken.</source>
        <translation>El reglamento guardado no se aplicó.</translation>
    </message>
    <message>
        <source>Selected position</source>
        <translation>Posición seleccionada</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Live (%1)</source>
        <translation>En vivo (%1)</translation>
    </message>
    <message>
        <source>The replay has ended</source>
        <translation>La repetición terminó</translation>
    </message>
    <message>
        <source>Synthetic prices, which predict nothing</source>
        <translation>Precios sintéticos, que no predicen nada</translation>
    </message>
    <message>
        <source>Replayed history</source>
        <translation>Historial en repetición</translation>
    </message>
    <message>
        <source>%1 (%2) · %3</source>
        <translation>%1 (%2) · %3</translation>
    </message>
    <message>
        <source>Quit and leave it</source>
        <translation>Salir y dejarlo</translation>
    </message>
    <message>
        <source>Open a recorded day in Review…</source>
        <translation>Abrir un día grabado en Revisión…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
</context>
<context>
    <name>gb::ui::LuckPage</name>
    <message>
        <source>Redraw the trades</source>
        <translation>Sortear las operaciones</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation>Monte Carlo</translation>
    </message>
    <message>
        <source>Redrawing the trades</source>
        <translation>Sorteando las operaciones</translation>
    </message>
    <message>
        <source>Monte Carlo draws the selected combination's trades again at random, to show the profits and drawdowns that other luck could bring. With none selected, it takes the numbers as they are.</source>
        <translation>Monte Carlo vuelve a sortear al azar las operaciones de la combinación seleccionada, para mostrar los beneficios y drawdowns que podría traer otra suerte. Si no hay ninguna seleccionada, usa los números actuales.</translation>
    </message>
    <message>
        <source>The trades could not be redrawn.</source>
        <translation>No se pudieron sortear las operaciones.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Sorteos</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Loss limit</source>
        <translation>Límite de pérdida</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Only reorder</source>
        <translation>Solo reordenar</translation>
    </message>
    <message>
        <source>Percentiles and chances</source>
        <translation>Percentiles y probabilidades</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>Money, or a share of the balance</source>
        <translation>Un importe, o un porcentaje del saldo</translation>
    </message>
    <message>
        <source>Draw no trade twice</source>
        <translation>No sortear ninguna operación dos veces</translation>
    </message>
    <message>
        <source>%1 draws of %2 trades</source>
        <translation>%1 sorteos de %2 operaciones</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Percentil</translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation>Drawdown máx.</translation>
    </message>
    <message>
        <source>The run itself</source>
        <translation>La propia ejecución</translation>
    </message>
    <message>
        <source>The chance of</source>
        <translation>La probabilidad de</translation>
    </message>
    <message>
        <source>Ending with a loss</source>
        <translation>Terminar con pérdida</translation>
    </message>
    <message>
        <source>Falling %1 under the first balance</source>
        <translation>Caer %1 por debajo del saldo inicial</translation>
    </message>
    <message>
        <source>Falling %1 from a peak</source>
        <translation>Caer %1 desde un máximo</translation>
    </message>
    <message>
        <source>Falls are measured between closed trades, which are drawn independently. Open losses and losing streaks make real falls deeper.</source>
        <translation>Las caídas se miden entre operaciones cerradas, que se sortean de forma independiente. Las pérdidas abiertas y las rachas perdedoras hacen más profundas las caídas reales.</translation>
    </message>
</context>
<context>
    <name>gb::ui::MainWindow</name>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Restablecer la disposición</translation>
    </message>
    <message>
        <source>Ctrl+Shift+0</source>
        <translation>Ctrl+Shift+0</translation>
    </message>
    <message>
        <source>Cancel running jobs</source>
        <translation>Cancelar las tareas en curso</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation>Alternar entre oscuro y claro</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation>No se pudieron escribir los ajustes en %1.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ManualPage</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>gb::ui::ManualWindow</name>
    <message>
        <source>Glassbox manual</source>
        <translation>Manual de Glassbox</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>gb::ui::MarketPicker</name>
    <message>
        <source>The symbols' bars are of different timeframes.</source>
        <translation>Las barras de los símbolos son de temporalidades distintas.</translation>
    </message>
    <message>
        <source>Practise on those of one timeframe.</source>
        <translation>Practique con las de una sola temporalidad.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Alt+M</source>
        <translation>Alt+M</translation>
    </message>
    <message>
        <source>The replay's speed</source>
        <translation>Velocidad de la repetición</translation>
    </message>
    <message>
        <source>Alt+V</source>
        <translation>Alt+V</translation>
    </message>
    <message>
        <source>Paper, on the demo market</source>
        <translation>Simulado, en el mercado demo</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Practice, on Review's prices and settings</source>
        <translation>Práctica, con precios y ajustes de Revisión</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Practice, on price files…</source>
        <translation>Práctica, con archivos de precios…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Practise on price files</source>
        <translation>Practicar con archivos de precios</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Paper, on MetaTrader's prices</source>
        <translation>Simulado, con precios de MetaTrader</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>MetaTrader 5 account</source>
        <translation>Cuenta de MetaTrader 5</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Connection guide…</source>
        <translation>Guía de conexión…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Play or pause the replay</source>
        <translation>Reproducir o pausar la repetición</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Change the market</source>
        <translation>Cambiar de mercado</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Abandonarlo</translation>
    </message>
    <message>
        <source>Paper positions or orders are open in %1.</source>
        <translation>Hay posiciones u órdenes simuladas abiertas en %1.</translation>
    </message>
    <message>
        <source>Positions or orders are open in %1. Their stops and targets stay at the broker, and nothing else manages them.</source>
        <translation>Hay posiciones u órdenes abiertas en %1. Sus stops y objetivos quedan en el bróker, y nada más las gestiona.</translation>
    </message>
    <message>
        <source>Armed playbooks do nothing until Glassbox is back on this account.</source>
        <translation>Los playbooks activados no hacen nada hasta que Glassbox vuelva a esta cuenta.</translation>
    </message>
    <message>
        <source>The account guard cannot close anything meanwhile.</source>
        <translation>Mientras tanto, la guardia de cuenta no puede cerrar nada.</translation>
    </message>
    <message>
        <source>No market</source>
        <translation>Sin mercado</translation>
    </message>
    <message>
        <source>Demo market</source>
        <translation>Mercado demo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>MetaTrader 5</source>
        <translation>MetaTrader 5</translation>
    </message>
    <message>
        <source>MetaTrader's prices</source>
        <translation>Precios de MetaTrader</translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation>No se pudieron escribir los ajustes en %1.</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Paper positions or orders are open in %1. They end with this replay, and only closed trades enter the journal.</source>
        <translation>Hay posiciones u órdenes simuladas abiertas en %1. Terminan con esta repetición, y solo las operaciones cerradas entran en el diario.</translation>
    </message>
</context>
<context>
    <name>gb::ui::NumbersForm</name>
    <message>
        <source>Vary another number</source>
        <translation>Variar otro número</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Number to vary</source>
        <translation>Número que variar</translation>
    </message>
    <message>
        <source>Its values</source>
        <translation>Sus valores</translation>
    </message>
    <message>
        <source>from:to:step, or a,b,c</source>
        <translation>desde:hasta:paso, o a,b,c</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>ahora %1</translation>
    </message>
    <message>
        <source>Stop varying it</source>
        <translation>Dejar de variarlo</translation>
    </message>
    <message>
        <source>No number is chosen to vary.</source>
        <translation>No se eligió ningún número que variar.</translation>
    </message>
    <message>
        <source>Combinations: %1 of %2</source>
        <translation>Combinaciones: %1 de %2</translation>
    </message>
    <message>
        <source>Combinations: %1</source>
        <translation>Combinaciones: %1</translation>
    </message>
    <message>
        <source>A saved run's numbers cannot be varied.</source>
        <translation>Los números de una ejecución guardada no se pueden variar.</translation>
    </message>
    <message>
        <source>Choose a playbook and price data.</source>
        <translation>Elija un playbook y datos de precios.</translation>
    </message>
</context>
<context>
    <name>gb::ui::PhasePanel</name>
    <message>
        <source>A run's phases are drawn here, with the present one lit.</source>
        <translation>Aquí se dibujan las fases de una ejecución, con la actual resaltada.</translation>
    </message>
    <message>
        <source>A rulebook's models have no phases. The conversation tells how far each has got.</source>
        <translation>Los modelos de un reglamento no tienen fases. La conversación cuenta hasta dónde ha llegado cada uno.</translation>
    </message>
</context>
<context>
    <name>gb::ui::PlaybookChoice</name>
    <message>
        <source>Rulebook</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>Playbook</translation>
    </message>
    <message>
        <source>Open a rulebook</source>
        <translation>Abrir un reglamento</translation>
    </message>
    <message>
        <source>Open a playbook</source>
        <translation>Abrir un playbook</translation>
    </message>
    <message>
        <source>Rulebooks (*.yaml *.yml);;All files (*)</source>
        <translation>Reglamentos (*.yaml *.yml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Playbooks (*.json);;All files (*)</source>
        <translation>Playbooks (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Ejemplo: %1</translation>
    </message>
    <message>
        <source>The library cannot be read</source>
        <translation>No se puede leer la biblioteca</translation>
    </message>
    <message>
        <source>%1 · v%2</source>
        <translation>%1 · v%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>It cannot run; Design shows each mistake. %1</source>
        <translation>No se puede ejecutar; Diseño muestra cada error. %1</translation>
    </message>
    <message>
        <source>It has warnings; Design shows them. </source>
        <translation>Tiene advertencias; Diseño las muestra. </translation>
    </message>
</context>
<context>
    <name>gb::ui::PlaybookDocument</name>
    <message>
        <source>The source is not valid YAML just now, so only it can be edited.</source>
        <translation>Ahora la fuente no es YAML válido, así que solo se puede editar la fuente.</translation>
    </message>
    <message>
        <source>The source is not valid JSON just now, so only it can be edited.</source>
        <translation>Ahora la fuente no es JSON válido, así que solo se puede editar la fuente.</translation>
    </message>
    <message>
        <source>Mend the error that Findings shows, or undo.</source>
        <translation>Corrija el error que muestra Hallazgos, o deshaga el cambio.</translation>
    </message>
    <message>
        <source>That edit is for a playbook, and this is a rulebook.</source>
        <translation>Ese cambio es para un playbook, y esto es un reglamento.</translation>
    </message>
    <message>
        <source>Open a playbook first.</source>
        <translation>Abra antes un playbook.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
</context>
<context>
    <name>gb::ui::PositionsPanel</name>
    <message>
        <source>Ticket %1. </source>
        <translation>Ticket %1. </translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Glassbox did not open it, so the kill switch leaves it.</source>
        <translation>Glassbox no la abrió, así que la parada de emergencia no la toca.</translation>
    </message>
    <message>
        <source>Unmanaged</source>
        <translation>Sin gestión</translation>
    </message>
    <message>
        <source>It is this workspace's, but nothing manages it.</source>
        <translation>Es de este espacio de trabajo, pero nada la gestiona.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>Positions and orders</source>
        <translation>Posiciones y órdenes</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Beneficio</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>Patrimonio</translation>
    </message>
    <message>
        <source>Open profit</source>
        <translation>Beneficio flotante</translation>
    </message>
    <message>
        <source>From here to the stops</source>
        <translation>De aquí a los stops</translation>
    </message>
    <message>
        <source>Free margin</source>
        <translation>Margen libre</translation>
    </message>
    <message>
        <source>Move the stop to breakeven</source>
        <translation>Mover el stop a breakeven</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>The stop was not moved: %1.</source>
        <translation>El stop no se movió: %1.</translation>
    </message>
    <message>
        <source>Change the stop and target…</source>
        <translation>Cambiar el stop y el objetivo…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Close half</source>
        <translation>Cerrar la mitad</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Close a part…</source>
        <translation>Cerrar una parte…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Close or cancel</source>
        <translation>Cerrar o cancelar</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Hand to a playbook…</source>
        <translation>Ceder a un playbook…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Take it back from the playbook</source>
        <translation>Recuperarla del playbook</translation>
    </message>
    <message>
        <source>Ctrl+Shift+U</source>
        <translation>Ctrl+Shift+U</translation>
    </message>
    <message>
        <source>Not taken back: %1.</source>
        <translation>No se recuperó: %1.</translation>
    </message>
    <message>
        <source>Not cancelled: %1.</source>
        <translation>No se canceló: %1.</translation>
    </message>
    <message>
        <source>Not closed: %1.</source>
        <translation>No se cerró: %1.</translation>
    </message>
    <message>
        <source>closing…</source>
        <translation>cerrando…</translation>
    </message>
    <message>
        <source>sending…</source>
        <translation>enviando…</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>BE</source>
        <translation>BE</translation>
    </message>
    <message>
        <source>½</source>
        <translation>½</translation>
    </message>
    <message>
        <source>✕</source>
        <translation>✕</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Not limited</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Nothing is held. The ticket opens a position or places an order.</source>
        <translation>No hay nada abierto. La boleta abre una posición o coloca una orden.</translation>
    </message>
    <message>
        <source>The account's positions are not known yet.</source>
        <translation>Aún no se conocen las posiciones de la cuenta.</translation>
    </message>
</context>
<context>
    <name>gb::ui::Preferences</name>
    <message>
        <source>%1 is from a newer Glassbox, so it is left as it is and settings are not saved. Update Glassbox, or choose another folder with --workspace.</source>
        <translation>%1 es de un Glassbox más reciente, así que queda intacto y los ajustes no se guardan. Actualice Glassbox, o elija otra carpeta con --workspace.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a settings file, so it is left as it is and settings are not saved. Delete it to start afresh.</source>
        <translation>%1 no se puede leer como archivo de ajustes, así que queda intacto y los ajustes no se guardan. Elimínelo para empezar de cero.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ProfitCalendar</name>
    <message>
        <source>Profit by day</source>
        <translation>Beneficio por día</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semana</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation>Alt+PgUp</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation>Alt+PgDown</translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation>%1 R</translation>
    </message>
    <message>
        <source>1 trade</source>
        <translation>1 operación</translation>
    </message>
    <message>
        <source>%1 trades</source>
        <translation>%1 operaciones</translation>
    </message>
    <message>
        <source>%1: %2, %3 won. Click to show only these.</source>
        <translation>%1: %2, ganadas: %3. Haga clic para ver solo estas.</translation>
    </message>
    <message>
        <source>Week from %1</source>
        <translation>Semana del %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::ReadingForm</name>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>from the file</source>
        <translation>según el archivo</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>Reloj de los datos</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>The clock of the file's times: ny+7 (most MetaTrader servers), UTC, +02:00 or Europe/Athens</source>
        <translation>El reloj de las horas del archivo: ny+7 (la mayoría de los servidores de MetaTrader), UTC, +02:00 o Europe/Athens</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Año primero</translation>
    </message>
    <message>
        <source>A time is</source>
        <translation>La hora es</translation>
    </message>
    <message>
        <source>Its bar's opening</source>
        <translation>La apertura de su barra</translation>
    </message>
    <message>
        <source>Its bar's end</source>
        <translation>El final de su barra</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrato</translation>
    </message>
    <message>
        <source>the symbol's size</source>
        <translation>el tamaño del símbolo</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Dígitos</translation>
    </message>
    <message>
        <source>the data's</source>
        <translation>según los datos</translation>
    </message>
    <message>
        <source>Zones in the file</source>
        <translation>Zonas del archivo</translation>
    </message>
    <message>
        <source>Are right</source>
        <translation>Son correctas</translation>
    </message>
    <message>
        <source>Are ignored</source>
        <translation>Se ignoran</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Filas erróneas</translation>
    </message>
    <message>
        <source>Refuse the file</source>
        <translation>Rechazar el archivo</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Omitirlas</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Las primeras filas</translation>
    </message>
    <message>
        <source>--digits cannot be %1.</source>
        <translation>--digits no puede ser %1.</translation>
    </message>
    <message>
        <source>Write it like 2.</source>
        <translation>Escríbalo como 2.</translation>
    </message>
    <message>
        <source>--contract-size cannot be %1.</source>
        <translation>--contract-size no puede ser %1.</translation>
    </message>
    <message>
        <source>Write it like 100000, with no commas.</source>
        <translation>Escríbalo como 100000, sin comas.</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>No se lee</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spread</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bid</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Ask</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Qué contiene la columna %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::RecordedDays</name>
    <message>
        <source>Recorded days</source>
        <translation>Días grabados</translation>
    </message>
    <message>
        <source>First bar (UTC)</source>
        <translation>Primera barra (UTC)</translation>
    </message>
    <message>
        <source>Last bar</source>
        <translation>Última barra</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>Playbook</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>Abrir en Revisión</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>No day has been recorded here. A playbook records each day that it is armed on MetaTrader's prices.</source>
        <translation>Aquí no se ha grabado ningún día. Un playbook graba cada día en que está activado con precios de MetaTrader.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Running the day again…</source>
        <translation>Ejecutando el día de nuevo…</translation>
    </message>
</context>
<context>
    <name>gb::ui::ReportPlots</name>
    <message>
        <source>%1: %2, %3 %4</source>
        <comment>period, return, profit, currency</comment>
        <translation>%1: %2, %3 %4</translation>
    </message>
    <message>
        <source>Monthly returns</source>
        <translation>Rentabilidad mensual</translation>
    </message>
    <message>
        <source>Trades by R multiple</source>
        <translation>Operaciones por múltiplo de R</translation>
    </message>
    <message>
        <source>Returns by month and year, in percent</source>
        <translation>Rentabilidad por mes y año, en porcentaje</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>A run's results are drawn here.</source>
        <translation>Aquí se dibujan los resultados de una ejecución.</translation>
    </message>
</context>
<context>
    <name>gb::ui::RerunDriver</name>
    <message>
        <source>The rulebook</source>
        <translation>El reglamento</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Leyendo los datos</translation>
    </message>
    <message>
        <source>Running the edit</source>
        <translation>Ejecutando la edición</translation>
    </message>
    <message>
        <source>Running the saved version</source>
        <translation>Ejecutando la versión guardada</translation>
    </message>
</context>
<context>
    <name>gb::ui::ResearchView</name>
    <message>
        <source>Research</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Reading the strategy</source>
        <translation>Leyendo la estrategia</translation>
    </message>
    <message>
        <source>Numbers to vary</source>
        <translation>Números que variar</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>Ajustes de ejecución</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Selected combination</source>
        <translation>Combinación seleccionada</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <translation>No se pudo leer la biblioteca.</translation>
    </message>
    <message>
        <source>Same as Review</source>
        <translation>Igual que en Revisión</translation>
    </message>
    <message>
        <source>Alt+G</source>
        <translation>Alt+G</translation>
    </message>
    <message>
        <source>What makes a combination the best</source>
        <translation>Qué hace que una combinación sea la mejor</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>These files were not opened.</source>
        <translation>Estos archivos no se abrieron.</translation>
    </message>
    <message>
        <source>The strategy could not be read.</source>
        <translation>No se pudo leer la estrategia.</translation>
    </message>
    <message>
        <source>Best by: %1</source>
        <translation>Mejor según: %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::ResultPanels</name>
    <message>
        <source>Adding up the run so far</source>
        <translation>Sumando la ejecución hasta aquí</translation>
    </message>
    <message>
        <source>Selected trade</source>
        <translation>Operación seleccionada</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>A run's trades are listed here.</source>
        <translation>Aquí se listan las operaciones de una ejecución.</translation>
    </message>
    <message>
        <source>A run's equity and drawdown are drawn here.</source>
        <translation>Aquí se dibujan el patrimonio y el drawdown de una ejecución.</translation>
    </message>
    <message>
        <source>A run's monthly returns and R multiples are drawn here.</source>
        <translation>Aquí se dibujan la rentabilidad mensual y los múltiplos de R de una ejecución.</translation>
    </message>
    <message>
        <source>The trade that you select in a run is described here.</source>
        <translation>Aquí se describe la operación que seleccione en una ejecución.</translation>
    </message>
    <message>
        <source>A run's figures, warnings and assumptions are reported here.</source>
        <translation>Aquí se presentan las cifras, advertencias y supuestos de una ejecución.</translation>
    </message>
    <message>
        <source>This is about the whole run, so it is hidden during a replay.</source>
        <translation>Esto abarca toda la ejecución, así que se oculta durante una repetición.</translation>
    </message>
    <message>
        <source>No trade has closed so far.</source>
        <translation>Aún no se ha cerrado ninguna operación.</translation>
    </message>
    <message>
        <source>This run made no trade. Blockers says why.</source>
        <translation>Esta ejecución no hizo ninguna operación. Bloqueos explica por qué.</translation>
    </message>
    <message>
        <source>A trade is described here once the replay has passed its exit.</source>
        <translation>Una operación se describe aquí cuando la repetición ha pasado su salida.</translation>
    </message>
    <message>
        <source>This run has no trade to describe.</source>
        <translation>Esta ejecución no tiene ninguna operación que describir.</translation>
    </message>
    <message>
        <source>Select a trade to have it described.</source>
        <translation>Seleccione una operación para ver su descripción.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ResultsPanel</name>
    <message>
        <source>Net profit</source>
        <translation>Beneficio neto</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Drawdown</source>
        <translation>Drawdown</translation>
    </message>
    <message>
        <source>Why no trade was made</source>
        <translation>Por qué no hubo operaciones</translation>
    </message>
    <message>
        <source>Why it could not run</source>
        <translation>Por qué no se pudo ejecutar</translation>
    </message>
    <message>
        <source>%1: the change from the saved version</source>
        <translation>%1: el cambio respecto a la versión guardada</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>It could not run.</source>
        <translation>No se pudo ejecutar.</translation>
    </message>
    <message>
        <source>It could not run: %1</source>
        <translation>No se pudo ejecutar: %1</translation>
    </message>
    <message>
        <source>Net profit, %1</source>
        <translation>Neto, %1</translation>
    </message>
    <message>
        <source>No trade was made.</source>
        <translation>No hubo operaciones.</translation>
    </message>
    <message>
        <source>same</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>The drawdown pause would have tripped on %1</source>
        <translation>La pausa por drawdown habría saltado el %1</translation>
    </message>
    <message>
        <source>Synthetic data</source>
        <translation>Datos sintéticos</translation>
    </message>
    <message>
        <source>Warnings: %1 (point here to read)</source>
        <translation>Advertencias: %1 (apunte aquí para leerlas)</translation>
    </message>
</context>
<context>
    <name>gb::ui::ReviewView</name>
    <message>
        <source>The chart could not be prepared.</source>
        <translation>No se pudo preparar el gráfico.</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>Ajustes de ejecución</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversación</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Operación</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Rentabilidad</translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation>Ctrl+F7</translation>
    </message>
    <message>
        <source>Phase graph</source>
        <translation>Grafo de fases</translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
        <translation>Ctrl+F8</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>Patrimonio</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <translation>No se pudo leer la biblioteca.</translation>
    </message>
    <message>
        <source>Run settings (%1)</source>
        <translation>Ajustes de ejecución (%1)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Run the example</source>
        <translation>Ejecutar el ejemplo</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Running the backtest</source>
        <translation>Ejecutando el backtest</translation>
    </message>
    <message>
        <source>Choose a playbook and price data, or drop their files here.</source>
        <translation>Elija un playbook y datos de precios, o suelte aquí sus archivos.</translation>
    </message>
    <message>
        <source>These files were not opened.</source>
        <translation>Estos archivos no se abrieron.</translation>
    </message>
    <message>
        <source>Some bookmarks could not be saved in their run's file.</source>
        <translation>Algunos marcadores no se pudieron guardar en el archivo de su ejecución.</translation>
    </message>
    <message>
        <source>Running the backtest…</source>
        <translation>Ejecutando el backtest…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Settings · %1</source>
        <translation>Ajustes · %1</translation>
    </message>
    <message>
        <source>The chart appears once a backtest has run. Mend the error above, or start from the example.</source>
        <translation>El gráfico aparece tras ejecutar un backtest. Corrija el error de arriba, o empiece por el ejemplo.</translation>
    </message>
    <message>
        <source>The saved run could not be opened.</source>
        <translation>No se pudo abrir la ejecución guardada.</translation>
    </message>
    <message>
        <source>The backtest could not run. The last good run is still shown.</source>
        <translation>No se pudo ejecutar el backtest. Se sigue mostrando la última ejecución correcta.</translation>
    </message>
    <message>
        <source>The backtest could not run.</source>
        <translation>No se pudo ejecutar el backtest.</translation>
    </message>
    <message>
        <source>The run was cancelled. The run before it is still shown.</source>
        <translation>Se canceló la ejecución. Se sigue mostrando la anterior.</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>Se canceló la ejecución.</translation>
    </message>
    <message>
        <source>A saved run's settings cannot be changed.</source>
        <translation>Los ajustes de una ejecución guardada no se pueden cambiar.</translation>
    </message>
    <message>
        <source>%1 bars of %2 · trades: %3 · read in %4 ms, run in %5 ms</source>
        <translation>%1 barras de %2 · operaciones: %3 · leído en %4 ms, ejecutado en %5 ms</translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation>Esta ejecución no hizo operaciones.</translation>
    </message>
    <message>
        <source>The rulebook was not reloaded, and the rules in force stay.</source>
        <translation>El reglamento no se recargó, y se mantienen las reglas vigentes.</translation>
    </message>
    <message>
        <source>The rulebook was saved with no rule changed.</source>
        <translation>El reglamento se guardó sin cambios en ninguna regla.</translation>
    </message>
    <message>
        <source>New rules from the next tick: %1</source>
        <translation>Reglas nuevas desde el próximo tick: %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::RulebookForms</name>
    <message>
        <source>The forms wait until the source is valid YAML.</source>
        <translation>Los formularios esperan a que la fuente sea YAML válido.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Parts of the rulebook</source>
        <translation>Partes del reglamento</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Riesgo</translation>
    </message>
</context>
<context>
    <name>gb::ui::RulebookOverview</name>
    <message>
        <source>The hours of a day</source>
        <translation>Las horas de un día</translation>
    </message>
    <message>
        <source>SB</source>
        <translation>SB</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Beneficio</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Setups</source>
        <translation>Setups</translation>
    </message>
    <message>
        <source>Results by model</source>
        <translation>Resultados por modelo</translation>
    </message>
    <message>
        <source>Results by session</source>
        <translation>Resultados por sesión</translation>
    </message>
    <message>
        <source>Refused setups</source>
        <translation>Setups rechazados</translation>
    </message>
    <message>
        <source>Orders are placed in the coloured hours, on New York's clock</source>
        <translation>Las órdenes se colocan en las horas coloreadas, en hora de Nueva York</translation>
    </message>
    <message>
        <source>The kill zones are off, so orders are placed at any hour</source>
        <translation>Las kill zones están desactivadas, así que se colocan órdenes a cualquier hora</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
</context>
<context>
    <name>gb::ui::RulebookPage</name>
    <message>
        <source>Remove this window</source>
        <translation>Quitar esta ventana</translation>
    </message>
    <message>
        <source>Remove a window</source>
        <translation>Quitar una ventana</translation>
    </message>
    <message>
        <source>+ Window</source>
        <translation>+ Ventana</translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation>Añadir una ventana</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::RulesPicker</name>
    <message>
        <source>Open a rulebook…</source>
        <translation>Abrir un reglamento…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Open a news calendar…</source>
        <translation>Abrir un calendario de noticias…</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Alt+U</source>
        <translation>Alt+U</translation>
    </message>
    <message>
        <source>No rulebook</source>
        <translation>Sin reglamento</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F4</source>
        <translation>Ctrl+Shift+F4</translation>
    </message>
    <message>
        <source>Gate the playbook, in place of the models</source>
        <translation>Filtrar el playbook, en vez de usar los modelos</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>As saved</source>
        <translation>Como se guardó</translation>
    </message>
    <message>
        <source>No calendar</source>
        <translation>Sin calendario</translation>
    </message>
    <message>
        <source>Calendar: %1</source>
        <translation>Calendario: %1</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Open a rulebook</source>
        <translation>Abrir un reglamento</translation>
    </message>
    <message>
        <source>Rulebooks (*.yaml *.yml);;All files (*)</source>
        <translation>Reglamentos (*.yaml *.yml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
</context>
<context>
    <name>gb::ui::RunChart</name>
    <message>
        <source>Preparing the chart</source>
        <translation>Preparando el gráfico</translation>
    </message>
    <message>
        <source>Looking into the candle</source>
        <translation>Examinando la vela</translation>
    </message>
</context>
<context>
    <name>gb::ui::RunKeeper</name>
    <message>
        <source>The run is now kept in the workspace and the journal, with its notes.</source>
        <translation>La ejecución ya se conserva en el espacio de trabajo y en el diario, con sus notas.</translation>
    </message>
    <message>
        <source>Keep the run and journal its trades</source>
        <translation>Conservar la ejecución y anotar sus operaciones en el diario</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Save the run as a file…</source>
        <translation>Guardar la ejecución como archivo…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>The bookmarks are not saved yet. Mend this, or save the run as another file.</source>
        <translation>Los marcadores aún no se han guardado. Corrija esto, o guarde la ejecución en otro archivo.</translation>
    </message>
    <message>
        <source>The run was not kept.</source>
        <translation>La ejecución no se conservó.</translation>
    </message>
    <message>
        <source>This run was kept already.</source>
        <translation>Esta ejecución ya estaba conservada.</translation>
    </message>
    <message>
        <source>The run is kept, and its trades are in the journal.</source>
        <translation>La ejecución se conserva, y sus operaciones están en el diario.</translation>
    </message>
    <message>
        <source>Save the run</source>
        <translation>Guardar la ejecución</translation>
    </message>
    <message>
        <source>Runs (*.gbrun)</source>
        <translation>Ejecuciones (*.gbrun)</translation>
    </message>
    <message>
        <source>run.gbrun</source>
        <translation>run.gbrun</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>La ejecución no se guardó.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::Scrubber</name>
    <message>
        <source>Place in the run</source>
        <translation>Punto de la ejecución</translation>
    </message>
</context>
<context>
    <name>gb::ui::SettingsForm</name>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Costos</translation>
    </message>
    <message>
        <source>News, for a rulebook</source>
        <translation>Noticias, para un reglamento</translation>
    </message>
    <message>
        <source>Add price files…</source>
        <translation>Añadir archivos de precios…</translation>
    </message>
    <message>
        <source>Add rate files…</source>
        <translation>Añadir archivos de tipos de cambio…</translation>
    </message>
    <message>
        <source>The clock of the file's times: ny+7 (most MetaTrader servers), UTC, +02:00 or Europe/Athens</source>
        <translation>El reloj de las horas del archivo: ny+7 (la mayoría de los servidores de MetaTrader), UTC, +02:00 o Europe/Athens</translation>
    </message>
    <message>
        <source>Remove the calendar</source>
        <translation>Quitar el calendario</translation>
    </message>
    <message>
        <source>Open a calendar…</source>
        <translation>Abrir un calendario…</translation>
    </message>
    <message>
        <source>Open a news calendar</source>
        <translation>Abrir un calendario de noticias</translation>
    </message>
    <message>
        <source>Calendars (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Calendarios (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Symbol of %1</source>
        <translation>Símbolo de %1</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>símbolo</translation>
    </message>
    <message>
        <source>Remove this file</source>
        <translation>Quitar este archivo</translation>
    </message>
    <message>
        <source>Money for one lot, in and out together</source>
        <translation>Dinero por un lote, entrada y salida juntas</translation>
    </message>
    <message>
        <source>Money for one lot and one night; a charge is negative</source>
        <translation>Dinero por un lote y una noche; un cargo es negativo</translation>
    </message>
</context>
<context>
    <name>gb::ui::SetupTeller</name>
    <message>
        <source>%1 buy</source>
        <translation>Compra %1</translation>
    </message>
    <message>
        <source>%1 sell</source>
        <translation>Venta %1</translation>
    </message>
    <message>
        <source>Swept the %1</source>
        <translation>Barrido: %1</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Tramo</translation>
    </message>
    <message>
        <source>%1, refused</source>
        <translation>%1, rechazada</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>%1, on New York's clock</source>
        <translation>%1, en hora de Nueva York</translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation>Rechazada. %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Fold to an outline</source>
        <translation>Plegar a un esquema</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>Desplegar todo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Sugerir</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Corrección rápida</translation>
    </message>
</context>
<context>
    <name>gb::ui::SourcePickers</name>
    <message>
        <source>%1 · v%2</source>
        <translation>%1 · v%2</translation>
    </message>
    <message>
        <source>Open a playbook…</source>
        <translation>Abrir un playbook…</translation>
    </message>
    <message>
        <source>Open price files…</source>
        <translation>Abrir archivos de precios…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Demo market (synthetic)</source>
        <translation>Mercado demo (sintético)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Open a saved run…</source>
        <translation>Abrir una ejecución guardada…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>Playbook</translation>
    </message>
    <message>
        <source>Alt+P</source>
        <translation>Alt+P</translation>
    </message>
    <message>
        <source>Price data</source>
        <translation>Datos de precios</translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation>Alt+D</translation>
    </message>
    <message>
        <source>Saved with the run</source>
        <translation>Guardado con la ejecución</translation>
    </message>
    <message>
        <source>No playbook</source>
        <translation>Sin playbook</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Ejecuciones guardadas</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Open a playbook</source>
        <translation>Abrir un playbook</translation>
    </message>
    <message>
        <source>Playbooks (*.json);;All files (*)</source>
        <translation>Playbooks (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open a saved run</source>
        <translation>Abrir una ejecución guardada</translation>
    </message>
    <message>
        <source>Runs (*.gbrun);;All files (*)</source>
        <translation>Ejecuciones (*.gbrun);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open price files</source>
        <translation>Abrir archivos de precios</translation>
    </message>
    <message>
        <source>Price files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Archivos de precios (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>gb::ui::SpecForm</name>
    <message>
        <source>Contract size</source>
        <translation>Tamaño del contrato</translation>
    </message>
    <message>
        <source>needed to trade</source>
        <translation>necesario para operar</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Lot step</source>
        <translation>Paso de lote</translation>
    </message>
    <message>
        <source>Least lot</source>
        <translation>Lote mínimo</translation>
    </message>
    <message>
        <source>Stops level, points</source>
        <translation>Nivel de stops, puntos</translation>
    </message>
    <message>
        <source>Profit currency</source>
        <translation>Divisa del beneficio</translation>
    </message>
    <message>
        <source>the account's</source>
        <translation>la de la cuenta</translation>
    </message>
    <message>
        <source>Triple swap</source>
        <translation>Swap triple</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>Lunes</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>Martes</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>Miércoles</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>Jueves</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>Viernes</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>Sábado</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>Domingo</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 no es un número.</translation>
    </message>
    <message>
        <source>Write it like 2500.5, with a point and no commas.</source>
        <translation>Escríbalo como 2500.5, con punto y sin comas.</translation>
    </message>
    <message>
        <source>%1 is not a whole number of points.</source>
        <translation>%1 no es un número entero de puntos.</translation>
    </message>
    <message>
        <source>Write it like 20.</source>
        <translation>Escríbalo como 20.</translation>
    </message>
    <message>
        <source>%1 is not a whole number of lot steps.</source>
        <translation>%1 no es un número entero de pasos de lote.</translation>
    </message>
    <message>
        <source>Correct it, or the lot step.</source>
        <translation>Corrija este valor o el paso de lote.</translation>
    </message>
</context>
<context>
    <name>gb::ui::SweepPage</name>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Ejecutando el barrido</translation>
    </message>
    <message>
        <source>A sweep backtests every combination of the numbers at the left. Look for a plateau, where the neighbours gain too: a lone peak is usually luck.</source>
        <translation>Un barrido hace un backtest de cada combinación de los números de la izquierda. Busque una meseta, donde las vecinas también ganan: un pico aislado suele ser suerte.</translation>
    </message>
    <message>
        <source>The sweep could not run.</source>
        <translation>No se pudo ejecutar el barrido.</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>Abrir en Revisión</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Export the sweep as CSV…</source>
        <translation>Exportar el barrido como CSV…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>The number across the map</source>
        <translation>El número del eje horizontal del mapa</translation>
    </message>
    <message>
        <source>Alt+X</source>
        <translation>Alt+X</translation>
    </message>
    <message>
        <source>The number up the map</source>
        <translation>El número del eje vertical del mapa</translation>
    </message>
    <message>
        <source>Alt+Y</source>
        <translation>Alt+Y</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>Selected combination</source>
        <translation>Combinación seleccionada</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>Horizontal: %1</translation>
    </message>
    <message>
        <source>Up: %1</source>
        <translation>Vertical: %1</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinas</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Drawdown</source>
        <translation>Drawdown</translation>
    </message>
    <message>
        <source>Deflated Sharpe</source>
        <translation>Sharpe deflactado</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Select a cell or a row of a sweep.</source>
        <translation>Seleccione una celda o una fila de un barrido.</translation>
    </message>
    <message>
        <source>A plateau: every neighbour keeps at least half of its gain.</source>
        <translation>Una meseta: cada vecina conserva al menos la mitad de su ganancia.</translation>
    </message>
    <message>
        <source>A lone peak: its neighbours keep under half of its gain.</source>
        <translation>Un pico aislado: sus vecinas conservan menos de la mitad de su ganancia.</translation>
    </message>
    <message>
        <source>It reached its drawdown limit.</source>
        <translation>Alcanzó su límite de drawdown.</translation>
    </message>
    <message>
        <source>That is the chance that it beats %1, the ratio that luck gives the best of %2 trials. Under 95% it is no evidence of an edge.</source>
        <translation>Es la probabilidad de que supere %1, el ratio que la suerte da a la mejor de %2 pruebas. Por debajo del 95% no es indicio de una ventaja.</translation>
    </message>
</context>
<context>
    <name>gb::ui::TicketPanel</name>
    <message>
        <source>Sell</source>
        <translation>Venta</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Stop loss</source>
        <translation>Stop loss</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Lose this share of the balance at the stop</source>
        <translation>Perder este porcentaje del saldo en el stop</translation>
    </message>
    <message>
        <source>Lose this much money at the stop</source>
        <translation>Perder este importe en el stop</translation>
    </message>
    <message>
        <source>Put a stop and a target on the chart</source>
        <translation>Poner un stop y un objetivo en el gráfico</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Clear the ticket's prices</source>
        <translation>Borrar los precios de la boleta</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Send the ticket's order</source>
        <translation>Enviar la orden de la boleta</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Ticket: buy</source>
        <translation>Boleta: comprar</translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation>Alt+B</translation>
    </message>
    <message>
        <source>Ticket: sell</source>
        <translation>Boleta: vender</translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation>Alt+S</translation>
    </message>
    <message>
        <source>Sell  %1</source>
        <translation>Vender  %1</translation>
    </message>
    <message>
        <source>Buy  %1</source>
        <translation>Comprar  %1</translation>
    </message>
    <message>
        <source>STALE PRICE</source>
        <translation>PRECIO OBSOLETO</translation>
    </message>
    <message>
        <source>Spread %1</source>
        <translation>Spread %1</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>%1 · REAL</source>
        <translation>%1 · REAL</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>Hecho: %1.</translation>
    </message>
    <message>
        <source>The order was not confirmed: %1.</source>
        <translation>La orden no se confirmó: %1.</translation>
    </message>
    <message>
        <source>SL + TP</source>
        <translation>SL + TP</translation>
    </message>
</context>
<context>
    <name>gb::ui::TradesTable</name>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
</context>
<context>
    <name>gb::ui::Transcript</name>
    <message>
        <source>With the trade's explanation</source>
        <translation>Con la explicación de la operación</translation>
    </message>
    <message>
        <source>The reply changes nothing.</source>
        <translation>La respuesta no cambia nada.</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>Reservado</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Visto</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>New playbook: %1</source>
        <translation>Nuevo playbook: %1</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Propuesta</translation>
    </message>
    <message>
        <source>Lint</source>
        <translation>Verificación</translation>
    </message>
    <message>
        <source>Lint finds nothing.</source>
        <translation>La verificación no encuentra nada.</translation>
    </message>
    <message>
        <source>Before you arm it</source>
        <translation>Antes de activarlo</translation>
    </message>
    <message>
        <source>Needs your explicit say</source>
        <translation>Requiere su aprobación expresa</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Su pregunta</translation>
    </message>
    <message>
        <source>The answer so far</source>
        <translation>La respuesta hasta ahora</translation>
    </message>
    <message>
        <source>The chat so far</source>
        <translation>El chat hasta ahora</translation>
    </message>
    <message>
        <source>Show earlier questions</source>
        <translation>Ver preguntas anteriores</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>The proposal</source>
        <translation>La propuesta</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Aplicada</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Descartada</translation>
    </message>
    <message>
        <source>I accept these changes</source>
        <translation>Acepto estos cambios</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>Añadir a la biblioteca</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>The proposal's figures</source>
        <translation>Cifras de la propuesta</translation>
    </message>
</context>
<context>
    <name>gb::ui::Transport</name>
    <message>
        <source>Max</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Hide the future</source>
        <translation>Ocultar el futuro</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>Mostrar toda la ejecución</translation>
    </message>
    <message>
        <source>Replay from the start</source>
        <translation>Repetir desde el inicio</translation>
    </message>
    <message>
        <source>Ctrl+Home</source>
        <translation>Ctrl+Home</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Shift+F12</source>
        <translation>Shift+F12</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>Speed, in bars a second</source>
        <translation>Velocidad, en barras por segundo</translation>
    </message>
    <message>
        <source>Alt+X</source>
        <translation>Alt+X</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Operación</translation>
    </message>
    <message>
        <source>Previous trade</source>
        <translation>Operación anterior</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Next trade</source>
        <translation>Operación siguiente</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Rechazo</translation>
    </message>
    <message>
        <source>Previous refused entry</source>
        <translation>Entrada rechazada anterior</translation>
    </message>
    <message>
        <source>Alt+Shift+Left</source>
        <translation>Alt+Shift+Left</translation>
    </message>
    <message>
        <source>Next refused entry</source>
        <translation>Entrada rechazada siguiente</translation>
    </message>
    <message>
        <source>Alt+Shift+Right</source>
        <translation>Alt+Shift+Right</translation>
    </message>
    <message>
        <source>Tick %1 of %2 · %3</source>
        <translation>Tick %1 de %2 · %3</translation>
    </message>
</context>
<context>
    <name>gb::ui::TypedOrder</name>
    <message>
        <source>The size</source>
        <translation>El tamaño</translation>
    </message>
    <message>
        <source>The risk</source>
        <translation>El riesgo</translation>
    </message>
    <message>
        <source>Sizing by risk needs a stop.</source>
        <translation>Calcular el tamaño por riesgo requiere un stop.</translation>
    </message>
    <message>
        <source>Type one, or size it in lots.</source>
        <translation>Escriba uno, o indique el tamaño en lotes.</translation>
    </message>
    <message>
        <source>That risks the whole balance.</source>
        <translation>Eso arriesga todo el saldo.</translation>
    </message>
    <message>
        <source>Type a smaller risk.</source>
        <translation>Escriba un riesgo menor.</translation>
    </message>
    <message>
        <source>The least size, %1 lots, makes %2 at this stop.</source>
        <translation>El tamaño mínimo, %1 lotes, da un resultado de %2 en este stop.</translation>
    </message>
    <message>
        <source>Risk more, or bring the stop closer.</source>
        <translation>Arriesgue más, o acerque el stop.</translation>
    </message>
    <message>
        <source>There is no price to trade at yet.</source>
        <translation>Aún no hay precio al que operar.</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>El precio</translation>
    </message>
    <message>
        <source>The stop</source>
        <translation>El stop</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>With no stop, nothing limits the loss.</source>
        <translation>Sin stop, nada limita la pérdida.</translation>
    </message>
    <message>
        <source>At the stop: %1, before costs.</source>
        <translation>En el stop: %1, antes de costos.</translation>
    </message>
    <message>
        <source>The target pays %1 times that.</source>
        <translation>El objetivo paga %1 veces eso.</translation>
    </message>
</context>
<context>
    <name>gb::ui::View</name>
    <message>
        <source>Float or dock %1</source>
        <translation>Desacoplar o acoplar %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Cerrar %1</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Salir y perderlo</translation>
    </message>
</context>
<context>
    <name>gb::ui::WalkPage</name>
    <message>
        <source>Walk forward</source>
        <translation>Ejecutar walk-forward</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Walk-forward</source>
        <translation>Walk-forward</translation>
    </message>
    <message>
        <source>Walking forward</source>
        <translation>Ejecutando el walk-forward</translation>
    </message>
    <message>
        <source>A walk-forward chooses the best combination on past bars, trades it on the bars that follow, and moves on. Its joined tests show what choosing by a sweep would really have made.</source>
        <translation>Un walk-forward elige la mejor combinación en barras pasadas, la opera en las siguientes y avanza. Sus pruebas unidas muestran lo que de verdad habría dado elegir con un barrido.</translation>
    </message>
    <message>
        <source>The walk-forward could not run.</source>
        <translation>No se pudo ejecutar el walk-forward.</translation>
    </message>
    <message>
        <source>Open this window's test in Review</source>
        <translation>Abrir la prueba de esta ventana en Revisión</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>Export the windows as CSV…</source>
        <translation>Exportar las ventanas como CSV…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Entrenar con</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Probar con</translation>
    </message>
    <message>
        <source>Least trades</source>
        <translation>Mín. de operaciones</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Anclado</translation>
    </message>
    <message>
        <source>The tests, joined</source>
        <translation>Las pruebas, unidas</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Ventanas</translation>
    </message>
    <message>
        <source>Days, weeks, months or years, as in 90d, 12w, 6m or 2y</source>
        <translation>Días, semanas, meses o años, como en 90d, 12w, 6m o 2y</translation>
    </message>
    <message>
        <source>Start every training window at the first bar</source>
        <translation>Empezar cada ventana de entrenamiento en la primera barra</translation>
    </message>
    <message>
        <source>Windows with a profit</source>
        <translation>Ventanas con beneficio</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Profit a day, against training</source>
        <translation>Beneficio diario, frente al entrenamiento</translation>
    </message>
    <message>
        <source>Test from (%1)</source>
        <translation>Prueba desde (%1)</translation>
    </message>
    <message>
        <source>%1 in training</source>
        <translation>%1 en entrenamiento</translation>
    </message>
    <message>
        <source>In the test</source>
        <translation>En la prueba</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Balance after</source>
        <translation>Saldo posterior</translation>
    </message>
</context>
<context>
    <name>gb::ui::Watchlist</name>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>STALE</source>
        <translation>OBSOLETO</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en espera</translation>
    </message>
    <message>
        <source>Watchlist</source>
        <translation>Seguimiento</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bid</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Ask</translation>
    </message>
    <message>
        <source>Day %</source>
        <translation>% día</translation>
    </message>
    <message>
        <source>Add a symbol</source>
        <translation>Añadir un símbolo</translation>
    </message>
    <message>
        <source>Remove the selected symbol</source>
        <translation>Quitar el símbolo seleccionado</translation>
    </message>
    <message>
        <source>The watchlist was not changed.</source>
        <translation>La lista de seguimiento no se modificó.</translation>
    </message>
</context>
<context>
    <name>gb::ui::WhyPanel</name>
    <message>
        <source>Explaining the candle</source>
        <translation>Explicando la vela</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Click any candle of a run to see why it traded or did not.</source>
        <translation>Haga clic en cualquier vela de una ejecución para ver por qué operó o no.</translation>
    </message>
    <message>
        <source>This candle is outside the run. Those before its start only warm the indicators up.</source>
        <translation>Esta vela está fuera de la ejecución. Las anteriores a su inicio solo preparan los indicadores.</translation>
    </message>
    <message>
        <source>This run no longer reproduces, so its rules' values cannot be worked out. The conversation has the events that were stored.</source>
        <translation>Esta ejecución ya no es reproducible, así que no se pueden calcular los valores de sus reglas. La conversación tiene los eventos que se guardaron.</translation>
    </message>
    <message>
        <source>%1 has no bar at this tick, so nothing was decided for it.</source>
        <translation>%1 no tiene barra en este tick, así que no se decidió nada para ese símbolo.</translation>
    </message>
</context>
<context>
    <name>gb::ui::ZonePicker</name>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Server time</source>
        <translation>Hora del servidor</translation>
    </message>
    <message>
        <source>UTC</source>
        <translation>UTC</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>Nueva York</translation>
    </message>
    <message>
        <source>New York time</source>
        <translation>Hora de Nueva York</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>Hora local</translation>
    </message>
    <message>
        <source>Reading the time zone</source>
        <translation>Leyendo la zona horaria</translation>
    </message>
    <message>
        <source>Zone of all times</source>
        <translation>Zona de todas las horas</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>Shift+F%1</source>
        <translation>Shift+F%1</translation>
    </message>
</context>
</TS>
